/* Carries the controls and the waiting events into the next iteration, and into keyframes. */
#include "common/event_manager.h"

#include <stdlib.h>

void event_manager_begin_iteration(event_manager *events)
{
    /* Late events are due at once. Those before the last ones with a time are so already. */
    for (size_t i = events->waiting.list.count; i > events->waiting.head; i--) {
        if (events->waiting.list.items[i - 1].due_us == 0)
            break;
        events->waiting.list.items[i - 1].due_us = 0;
    }
    input_begin_iteration(&events->controls);
    events->polled = false;
    events->sampled_count = 0;
    events->delivered_count = 0;
}

void event_manager_clear(event_manager *events)
{
    free(events->arrived.list.items);
    free(events->waiting.list.items);
}

static void visit_controls(rp_input *controls, rp_state *state)
{
    rp_state_array(state, "keys", RP_U8, controls->keys, RP_KEY_COUNT);
    rp_state_u32(state, "modifiers", &controls->modifiers);
    rp_state_i32(state, "mouse_x", &controls->mouse_x);
    rp_state_i32(state, "mouse_y", &controls->mouse_y);
    rp_state_u32(state, "mouse_buttons", &controls->mouse_buttons);
    rp_state_bool(state, "focused", &controls->focused);
    rp_state_bool(state, "quit", &controls->quit);
    rp_state_begin_list(state, "pads", RP_PAD_COUNT, RP_PAD_COUNT);
    for (size_t i = 0; i < RP_PAD_COUNT; i++) {
        rp_state_bool(state, "plugged", &controls->pads[i].plugged);
        rp_state_u32(state, "buttons", &controls->pads[i].buttons);
        rp_state_array(state, "axes", RP_I16, controls->pads[i].axes, RP_AXIS_COUNT);
    }
    rp_state_end(state);
}

static void visit_event(rp_event *event, rp_state *state)
{
    int32_t type = (int32_t)event->type;
    rp_state_range(state, "type", &type, 1, LAST_EVENT_TYPE);
    event->type = (rp_event_type)type;
    rp_state_i32(state, "code", &event->code);
    rp_state_i32(state, "pad", &event->pad);
    rp_state_i32(state, "value", &event->value);
    rp_state_i32(state, "x", &event->x);
    rp_state_i32(state, "y", &event->y);
    rp_state_i32(state, "dx", &event->dx);
    rp_state_i32(state, "dy", &event->dy);
    rp_state_text(state, "text", event->text, sizeof event->text);
}

static void load_waiting(event_queue *waiting, rp_state *state, size_t count)
{
    waiting->head = 0;
    waiting->list.count = 0;
    while (waiting->list.count < count) {
        queued_event queued = {0};
        visit_event(&queued.event, state);
        if (!event_normalize(&queued.event) || !LIST_ADD(&waiting->list, queued)) {
            rp_state_fail(state, "a waiting event is malformed");
            return;
        }
    }
}

void event_manager_visit(event_manager *events, rp_state *state)
{
    rp_state_begin_group(state, "input");
    visit_controls(&events->controls, state);
    rp_state_end(state);

    event_queue *waiting = &events->waiting;
    const size_t count = rp_state_begin_list(state, "waiting", waiting->list.count - waiting->head,
                                             MAX_EVENTS_PER_ITERATION);
    if (rp_state_loading(state)) {
        load_waiting(waiting, state, count);
    } else {
        for (size_t i = 0; i < count; i++)
            visit_event(&waiting->list.items[waiting->head + i].event, state);
    }
    rp_state_end(state);
}
