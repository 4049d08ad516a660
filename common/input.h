/* What each type of event holds, and what it does to the snapshot. */
#ifndef COMMON_INPUT_H
#define COMMON_INPUT_H

#include <reprise/input.h>

enum {
    LAST_EVENT_TYPE = RP_EVENT_FRACTION,
    MAX_FRACTION = RP_FRACTION_RANGE - 1,
    MAX_EVENTS_PER_ITERATION = 250000 /* more wait for the next iteration */
};

/* Keys that <reprise/input.h> does not name. */
enum { KEY_COMMA = 54, KEY_FULL_STOP = 55, KEY_SLASH = 56 };

typedef enum event_member {
    MEMBER_CODE = 1 << 0,
    MEMBER_PAD = 1 << 1,
    MEMBER_VALUE = 1 << 2,
    MEMBER_POSITION = 1 << 3,
    MEMBER_MOTION = 1 << 4,
    MEMBER_TEXT = 1 << 5
} event_member;

/* The members that a type uses; none for an unknown type. */
uint32_t event_members(rp_event_type type);

/* Zeroes all that the event's type does not use. False where a member is out of range. */
bool event_normalize(rp_event *event);

static inline bool key_is_ctrl(int32_t key)
{
    return key == RP_KEY_LEFT_CTRL || key == RP_KEY_RIGHT_CTRL;
}

/* Whether an event lets go of what a press has pressed. */
static inline bool event_releases(const rp_event *event, const rp_event *press)
{
    const rp_event_type release = press->type == RP_EVENT_KEY_DOWN     ? RP_EVENT_KEY_UP
                                  : press->type == RP_EVENT_MOUSE_DOWN ? RP_EVENT_MOUSE_UP
                                                                       : RP_EVENT_PAD_UP;
    return event->type == release && event->code == press->code && event->pad == press->pad;
}

/* Of a key, a mouse button or a pad's button. */
static inline bool event_is_press(const rp_event *event)
{
    return event->type == RP_EVENT_KEY_DOWN || event->type == RP_EVENT_MOUSE_DOWN ||
           event->type == RP_EVENT_PAD_DOWN;
}

/* The controls before any event. */
void input_init(rp_input *input);

/* Applies a normalized event, and fills in the members that come from the snapshot. */
void input_apply(rp_input *input, rp_event *event);

/* Zeroes the sums of an iteration. */
void input_begin_iteration(rp_input *input);

/* Gives the event that would release one held key, button or stick. False where none is held. */
bool input_next_release(const rp_input *input, rp_event *release);

#endif
