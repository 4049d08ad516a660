/* A take-over: the step from a replay to live play. Where it can, it replays without a sink, and so
 * may start from a keyframe or a checkpoint. The sink then begins with a copy of the source. */
#ifndef RECORDER_SESSION_TAKE_OVER_H
#define RECORDER_SESSION_TAKE_OVER_H

#include "recorder/session/plan.h"

/* Whether the options ask for a take-over that keeps the source's own checks. Any other has a sink
 * from the start, which makes them anew. */
bool take_over_copies_source(const recording *replayed, const run_options *options);

/* The last position from which such a one can start. It leaves one iteration, for the picture. */
uint64_t take_over_latest_start(const recording *replayed, const run_options *options);

/* The position of the keyframe from which it starts in the VM, or 0. */
uint64_t take_over_keyframe(const recording *replayed, const run_options *options);

/* Fails early where the new file could not be opened. */
bool take_over_try_output(const run_options *options, rp_error *error);

/* Whether a replay has come to where it is taken over. */
bool take_over_is_due(const session *self);

/* Goes live before an iteration, or ends the run where the replay has failed. */
void take_over_go_live(session *self);

#endif
