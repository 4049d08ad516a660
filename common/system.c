/* Holds the parts of the system together, and answers those calls of a game that take no time. */
#include "common/system.h"

#include "common/text.h"
#include "common/units.h"

#include <assert.h>

void system_init(rp_system *system, const rp_setup *setup, const conditions *fixed,
                 const tap *attached, void *tap_context)
{
    assert(attached->begin_iteration && attached->end_iteration && attached->input);
    assert(attached->audio && attached->mark && attached->recall_file && attached->keep_file);
    *system = (rp_system){
        .setup = *setup,
        .conditions = fixed,
        .core = fixed->core,
        .tap = attached,
        .tap_context = tap_context,
        .excluded = fixed->ignored,
    };
    input_init(&system->events.controls);
}

void system_clear(rp_system *system)
{
    event_manager_clear(&system->events);
    timers_clear(&system->timers);
    random_clear(&system->random);
    audio_clear(&system->audio);
    file_set_clear(&system->files);
}

uint64_t rp_iteration(const rp_system *system)
{
    return system->iteration;
}

bool rp_is_unrecorded(const rp_system *system)
{
    return system->unrecorded;
}

void rp_quitting(rp_system *system)
{
    system->quitting = true;
}

void rp_unreadable_picture(rp_system *system)
{
    system->picture_is_unreadable = true;
}

void rp_describe(rp_system *system, rp_state_function *function, void *user)
{
    system->describe = function;
    system->describe_user = user;
}

void rp_mark(rp_system *system, const char *name)
{
    if (!system->over && *name)
        system->tap->mark(system->tap_context, name);
}

void rp_set_aspect_ratio(rp_system *system, double ratio)
{
    system->aspect_ratio = frame_ratio_is_usable(ratio) ? ratio : 0;
}

void rp_exclude(rp_system *system, int32_t x, int32_t y, int32_t width, int32_t height)
{
    if (!system->conditions->is_unmodified &&
        !exclusion_list_add(&system->excluded, (rectangle){x, y, width, height}))
        rp_fail(system, RP_BAD_FILE, "the game excludes more than %d rectangles%s", MAX_EXCLUSIONS,
                system->conditions->ignored.count > 0 ? ", with those of --ignore" : "");
}

rp_timer *rp_timer_add(rp_system *system, const char *name, rp_timer_function *function, void *user)
{
    rp_timer *timer = timers_add(&system->timers, &system->clock.now_us, name, function, user);
    if (!timer)
        rp_fail(system, RP_BAD_FILE, "out of memory");
    else if (system->threads)
        system->threads->expect_callbacks(CALLBACK_TIMERS);
    return timer;
}

rp_random *rp_random_source(rp_system *system, const char *name)
{
    rp_random *source = random_source(&system->random, system->conditions->seed, name);
    if (!source)
        rp_fail(system, RP_BAD_FILE, "out of memory");
    return source;
}

uint64_t rp_seed(rp_system *system, const char *name)
{
    if (system->conditions->is_unmodified) /* it stands where the game read the time */
        return (uint64_t)system->conditions->date + system->clock.now_us / US_PER_SECOND;
    return random_next_seed(rp_random_source(system, name));
}

void rp_audio_start(rp_system *system, const rp_audio_format *format, rp_audio_function *function,
                    void *user)
{
    rp_error error;
    if (!audio_start(&system->audio, format, function, user, system->clock.now_us, &error))
        system_fail(system, &error);
    else if (function && system->threads)
        system->threads->expect_callbacks(CALLBACK_SOUND);
}

void rp_audio_write(rp_system *system, const int16_t *samples, size_t frames)
{
    if (frames == 0 || system->audio.format.rate_hz == 0)
        return;
    if (!system->over)
        system->tap->audio(system->tap_context, samples, frames);
    if (system->setup.sound && system->clock.speed_percent == SPEED_REAL_TIME)
        system->setup.sound(system->setup.user, &system->audio.format, samples, frames);
}

void system_fail(rp_system *system, const rp_error *error)
{
    if (system->error.status == RP_OK)
        system->error = *error;
    system->over = true;
}

void rp_fail(rp_system *system, rp_status status, const char *format, ...)
{
    rp_error error = {.status = status == RP_OK ? RP_FAILED : status};
    TEXT_FORMAT_REST(error.message, sizeof error.message, format);
    system_fail(system, &error);
}

void rp_warn(const rp_system *system, const char *format, ...)
{
    char message[sizeof system->error.message];
    TEXT_FORMAT_REST(message, sizeof message, format);
    if (system->tap->warn)
        system->tap->warn(system->tap_context, message);
    if (system->setup.warn)
        system->setup.warn(system->setup.user, message);
}

void system_visit(void *user, rp_state *state)
{
    rp_system *system = user;
    rp_state_u64(state, "clock_us", &system->clock.now_us);
    event_manager_visit(&system->events, state);
    timers_visit(&system->timers, state);
    if (!random_visit(&system->random, system->conditions->seed, state))
        rp_fail(system, RP_BAD_FILE, "out of memory");
    audio_visit(&system->audio, system->clock.now_us, state);
    file_set_visit(&system->files, state);
    exclusion_list_visit(&system->excluded, "exclusions", state);
}
