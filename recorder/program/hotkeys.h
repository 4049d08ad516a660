/* The keys that steer the playback of a program with its own loop. */
#ifndef RECORDER_PROGRAM_HOTKEYS_H
#define RECORDER_PROGRAM_HOTKEYS_H

#include "recorder/session/session.h"

/* A zeroed one plays on. */
typedef struct hotkeys {
    bool paused;
    bool stepping; /* one iteration may run, although it is paused */
} hotkeys;

void hotkeys_handle(hotkeys *self, session *running, const rp_event *event);

/* Between two iterations: returns once the next one may begin. */
void hotkeys_hold(hotkeys *self, session *running);

#endif
