/* What <reprise/reprise.h> comes to with REPRISE_DISABLE: hooks that do nothing, and need no
 * library. The calls that deliver input, sound, timers and files have no such form; an SDL program
 * uses SDL's. Do not include it yourself. */
#ifndef REPRISE_DISABLED_H
#define REPRISE_DISABLED_H

#include <time.h>

/* A handle that is not NULL, and is never looked into. */
static inline rp_system *rp_off_system(void)
{
    static uint64_t nothing;
    return (rp_system *)(void *)&nothing;
}

/* A function's result may be ignored without a warning, unlike an expression's. */
static inline bool rp_off_flag(bool flag)
{
    return flag;
}

static inline size_t rp_off_count(size_t count)
{
    return count;
}

static inline const char *rp_off_text(const char *text)
{
    return text;
}

static inline rp_system *rp_off_open(const rp_setup *setup, int *argc, char **argv, rp_error *error)
{
    (void)setup;
    (void)argc;
    (void)argv;
    (void)error;
    return rp_off_system();
}

static inline rp_status rp_off_close(rp_system *system, rp_error *report)
{
    (void)system;
    if (report) {
        report->status = RP_OK;
        report->message[0] = '\0';
    }
    return RP_OK;
}

#define RP_OFF(first, second, third) ((void)(first), (void)(second), (void)(third))

#define rp_open rp_off_open
#define rp_close rp_off_close
#define rp_mode(system) ((void)(system), 0U)
#define rp_present(system, ...) ((void)(system), (void)(__VA_ARGS__), rp_off_flag(true))
#define rp_quitting(system) ((void)(system))
#define rp_unreadable_picture(system) ((void)(system))
#define rp_warn(system, ...) ((void)(system))
#define rp_describe(system, function, user) RP_OFF(system, function, user)
#define rp_mark(system, name) RP_OFF(system, name, 0)
#define rp_exclude(system, x, y, width, height) RP_OFF(RP_OFF(system, x, y), width, height)
#define rp_set_aspect_ratio(system, ratio) RP_OFF(system, ratio, 0)
#define rp_seed(system, name) (RP_OFF(system, name, 0), (uint64_t)time(NULL))
#define rp_date(system) ((void)(system), (int64_t)time(NULL))
#define rp_setting(system, key, fallback) (RP_OFF(system, key, 0), rp_off_text(fallback))
#define rp_setting_int(system, key, fallback, low, high)                                           \
    (RP_OFF(RP_OFF(system, key, 0), low, high), (fallback))
#define rp_path(system, path) ((void)(system), rp_off_text(path))
#define rp_recording_path(system) ((void)(system), rp_off_text(NULL))
#define rp_crashed rp_recording_path

#define rp_state_value(state, name, type, value) RP_OFF(RP_OFF(state, name, type), value, 0)
#define rp_state_bool RP_OFF
#define rp_state_i32 RP_OFF
#define rp_state_u32 RP_OFF
#define rp_state_i64 RP_OFF
#define rp_state_u64 RP_OFF
#define rp_state_range(state, name, value, low, high) RP_OFF(RP_OFF(state, name, value), low, high)
#define rp_state_array rp_state_range
#define rp_state_text rp_state_value
#define rp_state_begin_group(state, name) RP_OFF(state, name, 0)
#define rp_state_begin_list(state, name, count, capacity)                                          \
    (RP_OFF(state, name, capacity), rp_off_count(count))
#define rp_state_begin_unchecked(state) ((void)(state), rp_off_flag(false))
#define rp_state_end(state) ((void)(state))
#define rp_state_defer(state, rest, user) (RP_OFF(state, rest, user), rp_off_flag(false))
#define rp_state_loading rp_state_begin_unchecked
#define rp_state_fail(state, reason) RP_OFF(state, reason, 0)

#endif
