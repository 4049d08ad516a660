/* Samples live input, and delivers events to the game's polls. */
#include "common/events.h"

#include "common/system.h"

#include <stdlib.h>

static bool queue_is_empty(const event_queue *queue)
{
    return queue->head == queue->list.count;
}

static queued_event *queue_first(const event_queue *queue)
{
    return &queue->list.items[queue->head];
}

/* Moves what is left to the front once half is used, so a queue that never empties stays small. */
static void queue_drop_first(event_queue *queue)
{
    if (++queue->head * 2 < queue->list.count)
        return;
    queue->list.count -= queue->head;
    memmove(queue->list.items, queue_first(queue), queue->list.count * sizeof(queued_event));
    queue->head = 0;
}

static void queue_add(rp_system *system, event_queue *queue, const rp_event *event, uint64_t due_us)
{
    const queued_event queued = {due_us, *event};
    if (!LIST_ADD(&queue->list, queued))
        rp_fail(system, RP_BAD_FILE, "out of memory");
}

void events_begin_iteration(event_manager *events)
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

void events_clear(event_manager *events)
{
    free(events->arrived.list.items);
    free(events->waiting.list.items);
}

void events_schedule(rp_system *system, const rp_event *event, uint32_t offset_us)
{
    event_queue *waiting = &system->events.waiting;
    uint64_t due_us = system->clock.start_us + offset_us;
    if (!queue_is_empty(waiting) && due_us < waiting->list.items[waiting->list.count - 1].due_us)
        due_us = waiting->list.items[waiting->list.count - 1].due_us;
    queue_add(system, waiting, event, due_us);
}

void rp_push(rp_system *system, const rp_event *event)
{
    rp_event clean = *event;
    if (!event_normalize(&clean))
        return;
    if (!system->replaying || system->over)
        queue_add(system, &system->events.arrived, &clean, 0);
    else if (clean.type == RP_EVENT_QUIT)
        system->stopping = true;
    else if (system->overseer)
        system->overseer->ignored_input(system->tap_context, &clean);
}

size_t events_arrived_count(const event_manager *events)
{
    return events->arrived.list.count - events->arrived.head;
}

void events_sift_arrived(event_manager *events, size_t first,
                         bool (*keep)(void *user, const rp_event *event), void *user)
{
    event_queue *arrived = &events->arrived;
    size_t kept = arrived->head + first;
    for (size_t i = kept; i < arrived->list.count; i++) {
        if (keep(user, &arrived->list.items[i].event))
            arrived->list.items[kept++] = arrived->list.items[i];
    }
    arrived->list.count = kept;
}

void events_go_live(rp_system *system)
{
    const event_queue *waiting = &system->events.waiting;
    rp_input held = system->events.controls;
    for (size_t i = waiting->head; i < waiting->list.count; i++) {
        rp_event event = waiting->list.items[i].event;
        input_apply(&held, &event);
    }

    system->replaying = false;
    for (rp_event release; input_next_release(&held, &release);) {
        rp_push(system, &release);
        input_apply(&held, &release);
    }
    if (!held.focused)
        rp_push(system, &(rp_event){RP_EVENT_FOCUS, .value = 1});
}

static void sample(rp_system *system)
{
    event_manager *events = &system->events;
    events->polled = true;
    events->sampled_at_us = system->clock.now_us;
    if (system->setup.gather)
        system->setup.gather(system->setup.user, system);
    if (system->over)
        rp_push(system, &(rp_event){.type = RP_EVENT_QUIT});

    const uint32_t offset_us = clock_offset_us(&system->clock);
    while (!queue_is_empty(&events->arrived) && events->sampled_count < MAX_EVENTS_PER_ITERATION) {
        const rp_event *event = &queue_first(&events->arrived)->event;
        if (!system->over)
            system->tap->input(system->tap_context, event, offset_us);
        events_schedule(system, event, offset_us);
        queue_drop_first(&events->arrived);
        events->sampled_count++;
    }
}

bool rp_poll(rp_system *system, rp_event *event)
{
    event_manager *events = &system->events;
    if (!events->polled || events->sampled_at_us != system->clock.now_us)
        sample(system);
    if (queue_is_empty(&events->waiting) ||
        queue_first(&events->waiting)->due_us > system->clock.now_us) {
        clock_spin(system);
        return false;
    }

    const rp_event *next = &queue_first(&events->waiting)->event;
    const bool losing_focus = next->type == RP_EVENT_FOCUS && next->value == 0;
    if (!losing_focus || !input_next_release(&events->controls, event)) {
        *event = *next;
        queue_drop_first(&events->waiting);
    }
    input_apply(&events->controls, event);
    events->delivered_count++;
    return true;
}

const rp_input *rp_controls(const rp_system *system)
{
    return &system->events.controls;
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

void events_visit(event_manager *events, rp_state *state)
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
