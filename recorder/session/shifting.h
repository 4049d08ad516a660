/* Joins a session to a search for shifts, or to a plan of them that it follows. */
#ifndef RECORDER_SESSION_SHIFTING_H
#define RECORDER_SESSION_SHIFTING_H

#include "recorder/session/plan.h"

/* Makes the search or the follower that the options ask for, if any. */
bool shifting_open(session *self, rp_error *error);
void shifting_clear(session *self);

/* These two take the place of playback, in a search. */
void shifting_begin_search(session *self);
void shifting_end_search(session *self, bool presented);

/* At the end of the run: sends the rest of a search's plan, or adds the shifts to the verdict. */
void shifting_conclude(session *self);

/* For a restart. */
void shifting_visit(session *self, rp_state *state);

#endif
