/* The search for shifts: a replay that holds its input back until the recorded pictures and states
 * return. It judges nothing, and only proposes a plan for another replay to follow. */
#ifndef RECORDER_SHIFTS_SEARCH_H
#define RECORDER_SHIFTS_SEARCH_H

#include "recorder/shifts/timeline.h"
#include "recorder/shifts/waits.h"

enum { SETTLING_MATCHES = 4 };

/* From an iteration that may turn out to differ, until enough have matched in a row. */
typedef struct open_stretch {
    uint64_t position;
    uint64_t iterations; /* of this run */
    int64_t duration_us;
    bool is_one_frame; /* its first iteration ran out of time, and had no frame of its own */
    bool has_landed;   /* at least once */

    appearance first_unknown;
    bool was_added;          /* the last one that did not match was surely an added one */
    bool moves;              /* by itself, from one unknown frame to the next */
    uint64_t unknown_frames; /* that are neither recorded ones nor the last one again */
    uint32_t matches;        /* in a row */
    timing_change changes[SETTLING_MATCHES];
    uint64_t guess; /* a landing, for lack of a match; or 0 */
} open_stretch;

/* All that has to go along where the game restarts itself. */
typedef struct search_place {
    uint64_t position; /* the recorded iteration that the current one is taken for */
    uint64_t fed;      /* the iterations whose input the game has got */
    uint64_t granted;  /* those for whose time the sound and the timers may have run */
    int64_t unused_us; /* of that time */
    int64_t missed_us; /* the part of it that they have to catch up on */
    bool is_ahead;     /* they had been granted some of the current iteration before it began */
    bool has_changed;
    open_stretch open;
    uint64_t waits_from_us;
    wait_list waits;
} search_place;

/* Fill in the timeline of a zeroed one. */
typedef struct shift_search {
    timeline recorded;
    search_place place;
    entry_list fed;
    buffer proposed; /* more of the plan, for the owner to take */
} shift_search;

/* Puts the iteration's lag and events into `fed`, and sets how long the callbacks run. */
void search_begin_iteration(shift_search *self, rp_system *system);
void search_note_wait(shift_search *self, uint64_t start_us, uint64_t duration_us);

/* False where there is nothing more to find. */
bool search_end_iteration(shift_search *self, rp_system *system, const sampler *sampled,
                          bool presented);

/* Proposes what is still open, at the end of the run. */
void search_finish(shift_search *self);
void search_clear(shift_search *self);

#endif
