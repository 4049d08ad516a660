/* The input that is on its way to the game, and the controls as the game has polled them. */
#ifndef COMMON_EVENT_MANAGER_H
#define COMMON_EVENT_MANAGER_H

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
    bool is_gathering;
    bool has_own_quit; /* the game has handed one over in a replay, since the last sampling */

    /* Of the current iteration. */
    bool polled;
    uint64_t sampled_at_us;
    size_t sampled_count;
    size_t delivered_count;
} event_manager;

void event_manager_begin_iteration(event_manager *events);
void event_manager_clear(event_manager *events);
void event_manager_visit(event_manager *events, rp_state *state);

#endif
