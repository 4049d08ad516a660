/* What a recording says of each iteration, all in memory, for those that have to look ahead. */
#ifndef RECORDER_SHIFTS_TIMELINE_H
#define RECORDER_SHIFTS_TIMELINE_H

#include "recorder/checks/checker.h"
#include "recorder/format/input_block.h"
#include "recorder/recording.h"

enum { MAX_TIMELINE_ITERATIONS = 4000000 };

/* What tells an iteration from the others. Sound and random numbers do not, since an added frame
 * parts them in two. A channel that does not count is 0. */
typedef struct appearance {
    uint16_t screen, state;
    uint32_t pixels; /* 0 where they are not known */
} appearance;

typedef struct recorded_iteration {
    appearance shown;
    uint32_t delay_us;
    uint32_t duration_us; /* after the lag */
    postponement_pair postponed;
    size_t first_event;
    uint8_t lag_ms;
    bool is_checked, has_input;
    bool is_padded; /* a steady frame, whose time passes once it is drawn */
} recorded_iteration;

typedef LIST(input_entry) entry_list;

typedef struct timeline {
    recorded_iteration *at;
    uint64_t length;
    entry_list events;
    checker fields; /* knows all that the recording ever checks */
} timeline;

/* Fills a zeroed one, for the channels that count. Clear it even after a failure. */
bool timeline_read(timeline *self, const recording *from, uint32_t channels, rp_error *error);
void timeline_clear(timeline *self);

/* Of the iteration that has just been sampled. */
appearance timeline_appearance_now(timeline *self, const sampler *sampled);

bool appearance_has_same_screen(appearance first, appearance second);
bool appearance_is_same(appearance first, appearance second);

/* These take the iterations from `first` up to, not including, `end`. The first is their time
 * without lag, and the second the time for which the sound and the timers ran in them. */
int64_t timeline_duration_us(const timeline *self, uint64_t first, uint64_t end);
int64_t timeline_callback_us(const timeline *self, uint64_t first, uint64_t end);

/* How much longer than a recorded one the iteration that is ending has taken. */
int64_t timeline_overrun_us(const timeline *self, uint64_t position, const virtual_clock *clock);

/* The first iteration from `first` on that has input; or else `end`, or the length. */
uint64_t timeline_next_input(const timeline *self, uint64_t first, uint64_t end);

/* These append to what the system's current iteration is fed. Where memory runs out, the run fails.
 */
void timeline_feed_lag(const timeline *self, uint64_t position, rp_system *system, entry_list *fed);
void timeline_feed_events(const timeline *self, uint64_t position, rp_system *system,
                          entry_list *fed);

#endif
