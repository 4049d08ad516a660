/* Samples live input, and delivers events to the game's polls. */
#include "common/events.h"

#include "common/iteration.h"

#include <assert.h>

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

void events_schedule(rp_system *system, const rp_event *event, uint32_t offset_us)
{
    event_queue *waiting = &system->events.waiting;
    uint64_t due_us = system->clock.start_us + offset_us;
    if (!queue_is_empty(waiting) && due_us < waiting->list.items[waiting->list.count - 1].due_us)
        due_us = waiting->list.items[waiting->list.count - 1].due_us;
    queue_add(system, waiting, event, due_us);
}

/* Without `gather`, a window's close button cannot be told from the game itself. A replay that
 * runs as fast as it can is a test, where a wrong pass would be the worse mistake. */
static void take_quit_in_replay(rp_system *system)
{
    event_manager *events = &system->events;
    const bool may_be_user = system->setup.gather ? events->is_gathering
                                                  : system->clock.speed_percent != SPEED_UNLIMITED;
    if (system->unattended || !may_be_user) {
        events->has_own_quit = true;
        return;
    }
    if (!system->setup.gather && !system->stopping)
        rp_warn(system, "a quit event has stopped the replay; if the game itself sent it, a "
                        "fast replay checks that");
    system->stopping = true;
}

void rp_push(rp_system *system, const rp_event *event)
{
    rp_event clean = *event;
    if (!event_normalize(&clean))
        return;
    if (!system->replaying || system->over)
        queue_add(system, &system->events.arrived, &clean, 0);
    else if (clean.type == RP_EVENT_QUIT)
        take_quit_in_replay(system);
    else if (system->tap->ignored_input)
        system->tap->ignored_input(system->tap_context, &clean);
}

size_t events_arrived_count(const event_manager *events)
{
    return events->arrived.list.count - events->arrived.head;
}

void events_filter_arrived(event_manager *events, size_t first,
                           bool (*keep)(void *user, const rp_event *event), void *user)
{
    assert(first <= events_arrived_count(events));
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

/* A recording of a game that quits in this way holds that event already. */
static void deliver_own_quit(rp_system *system)
{
    const event_queue *waiting = &system->events.waiting;
    system->events.has_own_quit = false;
    for (size_t i = waiting->head; i < waiting->list.count; i++) {
        if (waiting->list.items[i].event.type == RP_EVENT_QUIT)
            return;
    }
    events_schedule(system, &(rp_event){.type = RP_EVENT_QUIT}, clock_offset_us(&system->clock));
}

static void sample(rp_system *system)
{
    event_manager *events = &system->events;
    if (system->tap->before_sample)
        system->tap->before_sample(system->tap_context);
    events->polled = true;
    events->sampled_at_us = system->clock.now_us;
    events->is_gathering = true;
    if (system->setup.gather)
        system->setup.gather(system->setup.user, system);
    events->is_gathering = false;
    if (events->has_own_quit)
        deliver_own_quit(system);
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
        system_count_spin(system);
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
