/* Gives a session the observers that its plan and its options ask for. */
#ifndef RECORDER_SESSION_OBSERVING_H
#define RECORDER_SESSION_OBSERVING_H

#include "recorder/session/plan.h"

/* Both return false where memory ran out. The second replaces those that it has, and starts them.
 */
bool observing_attach(session *self);
bool observing_start_anew(session *self);

#endif
