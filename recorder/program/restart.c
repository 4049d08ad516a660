/* Offers the session's position in shared memory. The new program may never call SDL, so a stand-in
 * keeps the session as it was, and ends the run if nobody else has taken it. */
#include "recorder/program/restart.h"

#include "common/os/descriptors.h"
#include "common/os/file.h"
#include "common/os/shared_memory.h"
#include "common/os/signals.h"
#include "common/os/stand_in.h"
#include "recorder/session/checkpoints.h"
#include "recorder/session/resume.h"
#include "recorder/session/session.h"

static const char signature[] = "Reprise restart";

typedef struct offer {
    char signature[sizeof signature];
    atomic_bool is_taken;
    int stand_in;
    size_t size;
    uint8_t position[];
} offer;

typedef struct handover {
    session *running;
    offer *offered;
} handover;

/* A launcher may have closed the descriptor, and used its number for a file. */
static offer *map_offer(int descriptor)
{
    const int64_t size = os_file_size(descriptor);
    char found[sizeof signature] = "";
    os_read_at(descriptor, found, sizeof found, 0);
    return size >= (int64_t)sizeof(offer) && memcmp(found, signature, sizeof found) == 0
               ? os_map(descriptor, (size_t)size)
               : NULL;
}

static void unmap_offer(offer *offered)
{
    os_unmap(offered, sizeof *offered + offered->size);
}

bool restart_take(int descriptor, buffer *position)
{
    offer *offered = map_offer(descriptor);
    if (!offered)
        return false;
    const bool is_first = !atomic_exchange(&offered->is_taken, true);
    if (is_first) {
        put_bytes(position, offered->position, offered->size);
        os_wake_stand_in(offered->stand_in);
    }
    unmap_offer(offered);
    os_close(descriptor);
    return is_first;
}

static void end_if_not_taken(void *user)
{
    const handover *self = user;
    if (atomic_exchange(&self->offered->is_taken, true))
        return;
    const rp_system *system = session_system(self->running);
    if (!system->replaying)
        rp_warn(system, "the game has replaced itself with a program that has not called SDL2, so "
                        "the run ends there");
    session_finish_at_exit(self->running, 0);
}

enum { REPORT, PROGRESS, SINK, OFFERS, PASSED_COUNT, SOURCE = PASSED_COUNT, DESCRIPTOR_COUNT };

typedef struct descriptors {
    int of[DESCRIPTOR_COUNT];
} descriptors;

/* The new program opens the source by itself. */
static descriptors descriptors_of(const rp_system *system)
{
    const session_plan *plan = session_plan_of(system);
    const optional_number offers = plan->options->checkpoints.offer_descriptor;
    return (descriptors){{
        [REPORT] = plan->link->descriptor,
        [PROGRESS] = (int)plan->options->link.progress_descriptor.value,
        [SINK] = resume_sink_descriptor(system->tap_context),
        [OFFERS] = offers.given ? (int)offers.value : -1,
        [SOURCE] = plan->replayed ? plan->replayed->medium.descriptor : -1,
    }};
}

static void keep_on_exec(const rp_system *system, bool passed)
{
    const descriptors own = descriptors_of(system);
    for (size_t i = 0; i < PASSED_COUNT; i++)
        os_keep_on_exec(own.of[i], passed);
}

static bool make_offer(rp_system *system, int descriptor, rp_bytes position, rp_error *error)
{
    offer *offered = os_map(descriptor, sizeof *offered + position.size);
    if (!offered)
        return error_no_memory(error);
    memcpy(offered->signature, signature, sizeof signature);
    memcpy(offered->position, position.data, position.size);
    offered->size = position.size;

    const descriptors own = descriptors_of(system);
    handover waiting = {system->tap_context, offered};
    const stand_in_plan plan = {own.of, DESCRIPTOR_COUNT, own.of[PROGRESS], end_if_not_taken,
                                &waiting};
    const int stand_in = offered->stand_in = os_start_stand_in(&plan, error);
    unmap_offer(offered);
    os_keep_on_exec(stand_in, true);
    return stand_in >= 0;
}

static int offer_session(rp_system *system, rp_error *error)
{
    buffer position = {0};
    const int descriptor = resume_save(system->tap_context, &position, error)
                               ? os_shared_memory(sizeof(offer) + position.size, error)
                               : -1;
    const bool is_made =
        descriptor >= 0 && make_offer(system, descriptor, buffer_bytes(&position), error);
    buffer_clear(&position);
    if (!is_made)
        os_close(descriptor);
    return is_made ? descriptor : -1;
}

int rp_restart_begin(rp_system *system)
{
    session *running = system->tap_context;
    checkpoints_prepare_restart(running);
    if (!system->over && !session_is_stopping(running) && !os_is_in_crash_handler()) {
        rp_error error;
        const int descriptor = offer_session(system, &error);
        if (descriptor >= 0) {
            os_keep_on_exec(descriptor, true);
            keep_on_exec(system, true);
            return descriptor;
        }
        error_prefix(&error, "the run cannot go on after the game's restart: ");
        system_fail(system, &error);
    }
    session_finish_at_exit(running, 0);
    return -1;
}

void rp_restart_cancel(rp_system *system, int descriptor)
{
    buffer position = {0};
    restart_take(descriptor, &position);
    buffer_clear(&position);
    keep_on_exec(system, false);
}
