/* Keeps the last event of each thing that has a level, and sums up the pointer's moves. */
#include "runner/draft/lasting_events.h"

enum {
    LEVEL_LOCKS,
    LEVEL_FOCUS,
    LEVEL_FINGER,
    LEVEL_PAD_AXIS = LEVEL_FINGER + RP_FINGER_COUNT,
    LEVEL_HAT = LEVEL_PAD_AXIS + RP_PAD_COUNT * RP_AXIS_COUNT,
    LEVEL_JOYSTICK_AXIS = LEVEL_HAT + RP_PAD_COUNT * RP_JOYSTICK_HAT_COUNT,
    LEVEL_COUNT = LEVEL_JOYSTICK_AXIS + RP_PAD_COUNT * RP_JOYSTICK_AXIS_COUNT,
    NO_LEVEL = LEVEL_COUNT
};

static int32_t level_of(const rp_event *event)
{
    switch (event->type) {
    case RP_EVENT_LOCKS:
        return LEVEL_LOCKS;
    case RP_EVENT_FOCUS:
        return LEVEL_FOCUS;
    case RP_EVENT_TOUCH_DOWN:
    case RP_EVENT_TOUCH_MOVE:
    case RP_EVENT_TOUCH_UP:
        return LEVEL_FINGER + event->code;
    case RP_EVENT_PAD_AXIS:
        return LEVEL_PAD_AXIS + event->pad * RP_AXIS_COUNT + event->code;
    case RP_EVENT_JOYSTICK_HAT:
        return LEVEL_HAT + event->pad * RP_JOYSTICK_HAT_COUNT + event->code;
    case RP_EVENT_JOYSTICK_AXIS:
        return LEVEL_JOYSTICK_AXIS + event->pad * RP_JOYSTICK_AXIS_COUNT + event->code;
    default:
        return NO_LEVEL;
    }
}

static bool is_plugging(const rp_event *event)
{
    return event->type == RP_EVENT_PAD_PLUG || event->type == RP_EVENT_JOYSTICK_PLUG ||
           event->type == RP_EVENT_JOYSTICK_UNPLUG;
}

/* The one event that stands for all of a level from the first to the last, or one of type 0. */
static rp_event sum_of(const rp_event *first, const rp_event *last)
{
    rp_event sum = *last;
    if (last->type == RP_EVENT_FOCUS && first->value != last->value)
        sum.type = 0;
    else if (first->type == RP_EVENT_TOUCH_DOWN)
        sum.type = last->type == RP_EVENT_TOUCH_UP ? 0 : RP_EVENT_TOUCH_DOWN;
    else if (last->type == RP_EVENT_TOUCH_DOWN)
        sum.type = RP_EVENT_TOUCH_MOVE;
    return sum;
}

static void add_event(draft *out, rp_event event, control_state *state)
{
    if (!event.type)
        return;
    draft_add(out, &(input_entry){.event = event});
    control_state_apply(state, &event);
}

static void add_sum_of_moves(draft *out, const draft *input, size_t first, size_t end,
                             control_state *state)
{
    const exact_point start = draft_pointer_before(input, first);
    exact_event sum = exact_move(start, (exact_point){0});
    for (size_t i = first; i < end;) {
        const exact_event event = exact_event_take(input->entries.items, &i, end);
        if (event.whole.type != RP_EVENT_MOUSE_MOVE)
            continue;
        const exact_point so_far = exact_motion(&sum);
        const exact_point more = exact_motion(&event);
        sum =
            exact_move(exact_position(&event), (exact_point){so_far.x + more.x, so_far.y + more.y});
    }
    if (!exact_move_changes(&sum, start))
        return;
    add_event(out, exact_fraction(&sum), state);
    add_event(out, sum.whole, state);
}

void add_lasting_events(draft *out, const draft *input, size_t first, size_t end,
                        control_state *state)
{
    const rp_event *firsts[LEVEL_COUNT + 1] = {0};
    const rp_event *lasts[LEVEL_COUNT + 1] = {0};
    for (size_t i = first; i < end; i++) {
        const rp_event *event = &input->entries.items[i].event;
        const int32_t level = level_of(event);
        firsts[level] = firsts[level] ? firsts[level] : event;
        lasts[level] = event;
    }
    for (size_t i = first; i < end; i++) {
        const rp_event *event = &input->entries.items[i].event;
        const int32_t level = level_of(event);
        if (is_plugging(event))
            add_event(out, *event, state);
        else if (level != NO_LEVEL && event == lasts[level])
            add_event(out, sum_of(firsts[level], event), state);
    }
    add_sum_of_moves(out, input, first, end, state);
}
