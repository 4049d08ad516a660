/* Puts a recording's keyframe together with the saves that it has left to earlier ones. */
#ifndef RECORDER_SEEK_KEYFRAME_JOIN_H
#define RECORDER_SEEK_KEYFRAME_JOIN_H

#include "recorder/format/reader.h"

/* Fills an empty buffer with a keyframe that stands alone. After a failure, `lost_at` is the
 * position of an earlier keyframe that is lost or lacks the save; and otherwise `position`. */
bool keyframe_join(const medium *from, uint64_t position, rp_bytes payload, buffer *out,
                   uint64_t *lost_at);

#endif
