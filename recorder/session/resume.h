/* A session's position, for the process that a game replaces itself with. The iteration that is
 * under way goes on there, so saving the position changes nothing that a replay could notice. */
#ifndef RECORDER_SESSION_RESUME_H
#define RECORDER_SESSION_RESUME_H

#include "recorder/session/plan.h"

/* Writes out the iterations that have finished, and appends the position. */
bool resume_save(session *self, buffer *out, rp_error *error);

/* For a session of the same options, whose parts have just been opened. */
bool resume_load(session *self, rp_bytes position, rp_error *error);

/* The descriptor of the file that it writes or is yet to write, or -1. */
int resume_sink_descriptor(const session *self);

#endif
