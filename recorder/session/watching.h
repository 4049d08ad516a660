/* Connects a session's watcher with its header, and with the parent process that answers it. */
#ifndef RECORDER_SESSION_WATCHING_H
#define RECORDER_SESSION_WATCHING_H

#include "recorder/session/plan.h"

/* Does nothing where the header watches nothing. */
bool watching_open(session *self, rp_error *error);

#endif
