/* The keys that work the transport in the playback of a program with its own loop. */
#ifndef RECORDER_PROGRAM_HOTKEYS_H
#define RECORDER_PROGRAM_HOTKEYS_H

#include "recorder/session/transport.h"

void hotkeys_handle(transport *steered, session *running, const rp_event *event);

/* Between two iterations: reads the keys until the next one may begin. */
void hotkeys_hold(transport *steered, session *running);

#endif
