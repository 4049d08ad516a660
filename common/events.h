/* The event manager. All input reaches the game through its one queue, whether it was sampled live
 * or scheduled by the tap. */
#ifndef COMMON_EVENTS_H
#define COMMON_EVENTS_H

#include "common/input.h"
#include "common/list.h"

#include <reprise/system.h>

typedef struct queued_event {
    uint64_t due_us;
    rp_event event;
} queued_event;

typedef struct event_queue {
    LIST(queued_event) list;
    size_t head;
} event_queue;

typedef struct event_manager {
    rp_input controls;
    event_queue arrived; /* live input that has not been sampled yet */
    event_queue waiting; /* for the game's polls */

    /* Of the current iteration. */
    bool polled;
    uint64_t sampled_at_us;
    size_t sampled_count;
    size_t delivered_count;
} event_manager;

void events_begin_iteration(event_manager *events);
void events_clear(event_manager *events);
void events_visit(event_manager *events, rp_state *state);

/* Queues a normalized event for the first poll that comes `offset_us` or more into this iteration,
 * or else for the first poll after it. */
void events_schedule(rp_system *system, const rp_event *event, uint32_t offset_us);

/* Of the live input that waits to be sampled, drops what `keep` refuses, from the event with the
 * number `first` on. */
size_t events_arrived_count(const event_manager *events);
void events_sift_arrived(event_manager *events, size_t first,
                         bool (*keep)(void *user, const rp_event *event), void *user);

/* Turns from the tap's input to live input, with whatever is held released. */
void events_go_live(rp_system *system);

#endif
