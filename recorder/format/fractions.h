/* A move or a wheel event and the fraction before it, taken as one event. */
#ifndef RECORDER_FORMAT_FRACTIONS_H
#define RECORDER_FORMAT_FRACTIONS_H

#include "recorder/format/input_block.h"

/* An exact number counts in parts of RP_FRACTION_RANGE. */
typedef struct exact_point {
    int64_t x, y;
} exact_point;

/* Any event. Only the four numbers of `fraction` count, and they are 0 where it has none. */
typedef struct exact_event {
    rp_event whole, fraction;
} exact_event;

typedef struct split_number {
    int32_t whole, fraction;
} split_number;

static inline int64_t exact_number(int32_t whole, int32_t fraction)
{
    return (int64_t)whole * RP_FRACTION_RANGE + fraction;
}

static inline bool exact_points_differ(exact_point one, exact_point other)
{
    return one.x != other.x || one.y != other.y;
}

/* A position is rounded down, and a motion toward zero. Both wrap around at 32 bits. */
split_number split_position(int64_t exact);
split_number split_motion(int64_t exact);

exact_event exact_move(exact_point position, exact_point motion);
exact_point exact_position(const exact_event *event);
exact_point exact_motion(const exact_event *event);

/* Whether a move has any motion, or leads away from a position. */
bool exact_move_changes(const exact_event *move, exact_point from);

/* The normalized event that has to go before it, or one of type 0. */
rp_event exact_fraction(const exact_event *event);

/* Whether an entry and the next, which is before `end`, are a fraction and its event: they have one
 * time, and are what splitting their numbers gives. Any other fraction is an event by itself. */
bool starts_exact_pair(const input_entry *entries, size_t first, size_t end);

/* Takes the entry `*next`, or the pair that starts there, and moves `*next` past it. */
exact_event exact_event_take(const input_entry *entries, size_t *next, size_t end);

#endif
