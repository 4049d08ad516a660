/* The life of the system, and of its iterations. */
#include "common/system.h"

#include "common/text.h"

#include <inttypes.h>

void system_init(rp_system *system, const rp_setup *setup, const conditions *fixed,
                 const tap *attached, void *tap_context)
{
    *system = (rp_system){
        .setup = *setup,
        .conditions = fixed,
        .core = fixed->core,
        .tap = attached,
        .tap_context = tap_context,
    };
    input_init(&system->events.controls);
}

void system_clear(rp_system *system)
{
    events_clear(&system->events);
    timers_clear(&system->timers);
    random_clear(&system->random);
    audio_clear(&system->audio);
    files_clear(&system->files);
}

void system_begin_iteration(rp_system *system)
{
    events_begin_iteration(&system->events);
    clock_begin_iteration(&system->clock);
    system->random.draws_hash = 0;
    if (!system->over)
        system->tap->begin_iteration(system->tap_context);
}

void system_end_iteration(rp_system *system, const rp_frame *frame, bool presented)
{
    if (presented)
        clock_finish_frame(system);
    if (!system->over) {
        system->tap->end_iteration(system->tap_context, frame, presented);
        system->iteration++;
    }
    if (system->overseer)
        system->overseer->between_iterations(system->tap_context);
    system_begin_iteration(system);
}

bool rp_present(rp_system *system, const rp_frame *frame)
{
    if (frame && !frame_is_valid(frame)) {
        rp_fail(system, RP_BAD_FILE,
                "the game presents an impossible picture (%" PRId32 " by %" PRId32
                " pixels, at most %d each way; pitch %" PRId32 ")",
                frame->width, frame->height, RP_MAX_FRAME_SIDE, frame->pitch);
        frame = NULL;
    }
    system_end_iteration(system, frame, true);
    return !system->over;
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

void rp_exclude(rp_system *system, int32_t x, int32_t y, int32_t width, int32_t height)
{
    const rectangle area = {x, y, width, height};
    for (size_t i = 0; i < system->exclusion_count; i++) {
        if (memcmp(&system->exclusions[i], &area, sizeof area) == 0)
            return;
    }
    if (system->exclusion_count < MAX_EXCLUSIONS)
        system->exclusions[system->exclusion_count++] = area;
    else
        rp_fail(system, RP_BAD_FILE, "the game excludes more than %d rectangles", MAX_EXCLUSIONS);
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
    va_list arguments;
    va_start(arguments, format);
    text_format_list(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    system_fail(system, &error);
}

void system_warn(const rp_system *system, const char *message)
{
    if (system->setup.warn)
        system->setup.warn(system->setup.user, message);
}

void system_visit(void *user, rp_state *state)
{
    rp_system *system = user;
    rp_state_u64(state, "clock_us", &system->clock.now_us);
    events_visit(&system->events, state);
    timers_visit(&system->timers, state);
    random_visit(system, state);
    audio_visit(&system->audio, system->clock.now_us, state);
    files_visit(&system->files, state);

    system->exclusion_count =
        rp_state_begin_list(state, "exclusions", system->exclusion_count, MAX_EXCLUSIONS);
    for (size_t i = 0; i < system->exclusion_count; i++) {
        rp_state_i32(state, "x", &system->exclusions[i].x);
        rp_state_i32(state, "y", &system->exclusions[i].y);
        rp_state_i32(state, "width", &system->exclusions[i].width);
        rp_state_i32(state, "height", &system->exclusions[i].height);
    }
    rp_state_end(state);
}
