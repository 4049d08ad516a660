/* The session's side of the system's tap. Its context is the session. */
#ifndef RECORDER_SESSION_TAP_H
#define RECORDER_SESSION_TAP_H

#include "common/system.h"

extern const tap session_tap;

#endif
