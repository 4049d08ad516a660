/* Names the fields in which a replay differs from its recording. */
#ifndef RECORDER_SESSION_DIFFERING_FIELDS_H
#define RECORDER_SESSION_DIFFERING_FIELDS_H

#include "recorder/checks/checker.h"
#include "recorder/checks/verdict.h"

/* In the first iteration whose state differs, by the changes that the recording has for it. */
void fields_from_changes(divergence *found, const sampler *sampled, const checker *checks,
                         rp_bytes changes, uint64_t iteration);

/* At a keyframe that follows the divergence. Where it shows no field, earlier ones stay, and
 * false is returned. */
bool fields_from_keyframe(divergence *found, const sampler *sampled, rp_bytes keyframe,
                          uint64_t iteration);

#endif
