/* Chooses the pictures that a recording stores: by its schedule, at marks and at the end. */
#ifndef RECORDER_SESSION_SCREENSHOT_CHOICE_H
#define RECORDER_SESSION_SCREENSHOT_CHOICE_H

#include "recorder/format/picture.h"
#include "recorder/session/schedule.h"

/* The owner fills in the schedule, and zeroes the rest. Without a period there are none at all. */
typedef struct screenshot_choice {
    schedule turns;
    bool is_marked; /* for the owner to set: a mark waits for its picture */

    uint64_t marks_paid_us; /* the time that earns all those that marks have had */
    uint64_t next_live_mark_us;
    buffer on_screen; /* a replay's last picture, for an iteration that shows no new one */
    picture repeated;
} screenshot_choice;

/* For each iteration: the picture to store, valid until the next call, or NULL. The frame is NULL
 * where there is no new one. */
const rp_frame *screenshot_choice_make(screenshot_choice *self, rp_system *system,
                                       const rp_frame *frame, uint64_t source_iteration,
                                       bool is_last);

/* For a restart of the game. */
void screenshot_choice_visit(screenshot_choice *self, rp_state *state);

void screenshot_choice_clear(screenshot_choice *self);

#endif
