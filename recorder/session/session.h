/* A session: one run of a game, with the system's tap attached to a source, a sink, both or
 * neither. It stands behind the public hooks, and the VM opens one for each run. */
#ifndef RECORDER_SESSION_SESSION_H
#define RECORDER_SESSION_SESSION_H

#include "recorder/seek/seek_point.h"
#include "recorder/session/plan.h"

/* ---- Opening and closing ---- */

/* Opens the files and begins iteration 0, or goes on after a restart. NULL with an error. */
session *session_open(const session_plan *plan, rp_error *error);

/* Ends the run if it is not over, while the game's state can still be visited. The system stays
 * usable, for a game that saves as it shuts down. */
void session_finish(session *self);

/* For a process that is exiting. It forgets the state function, and stops the run where the exit is
 * not the game's own doing. */
void session_prepare_exit(session *self);

/* That, and then session_finish() without calling any of the game's functions. */
void session_finish_at_exit(session *self, int status);

/* Ends the recording with the current iteration, unchecked. Safe in a signal handler; false where
 * the signal has interrupted the sink. */
bool session_fault(session *self);

/* Frees a session, and gives its verdict. One that was not finished leaves no recording. */
void session_close(session *self, verdict *judged);

/* A setup's `warn` that prints on standard error. */
void session_warn_on_terminal(void *user, const char *message);

/* ---- Looking at it ---- */

rp_system *session_system(session *self);
const session_plan *session_plan_of(const rp_system *system);
session_status session_status_of(const session *self);

/* Whether it has been asked to stop, by session_stop() or a signal. */
bool session_is_stopping(const session *self);

/* ---- Steering it, between two iterations ---- */

/* Ends it after the next iteration. */
void session_stop(session *self);

/* To be called again and again during a pause, which then loses no input and counts as no hang. */
void session_wait(session *self);

/* Also forgets the real time that has passed, and so ends a pause. */
void session_set_speed(session *self, uint32_t speed_percent);

/* Lets a replay run unseen, as fast as it can, until that many iterations have finished. */
void session_run_to(session *self, uint64_t position);

/* Lets a replay with a parent leave the pictures before that position undrawn. */
void session_draw_from(session *self, uint64_t position);

/* Moves a replay that has no sink, and whose game has just been created, to the last keyframe
 * up to the limit. Where there is none, nothing changes. False where the keyframe does not fit
 * the game any more, which then has to be started again. */
bool session_restore_keyframe(session *self, uint64_t limit);

/* What a seek leaves unchecked. */
typedef struct skipped_checks {
    uint64_t until; /* the iterations before this one do not count as checked */
    bool screen;    /* up to the next frame that is drawn */
    bool audio;     /* for good */
} skipped_checks;

void session_skip_checks(session *self, skipped_checks skipped);

#endif
