/* The session's state machine: the one place that changes its phase, and that judges its end. */
#ifndef RECORDER_SESSION_PHASE_H
#define RECORDER_SESSION_PHASE_H

#include "recorder/session/plan.h"

/* For any phase but SESSION_ENDED, which the next two lead to. */
void phase_enter(session *self, session_phase next);

/* Completes the verdict and the recording, unless a fault has come first. */
void phase_end(session *self, end_reason reason);

/* Ends the run where a fault stands, which has ended the recording. True if the run is over. */
bool phase_follow_fault(session *self);

/* Opens the sink that the options ask for, at the start or after a restart. */
bool phase_open_sink(session *self, rp_error *error);

/* Puts the recording in place, if there is one and it was ended. */
void phase_close_sink(session *self);

#endif
