/* Finds the keyframe from which a replay can go on, in the recording or in a cache. */
#ifndef RECORDER_SEEK_SEEK_POINT_H
#define RECORDER_SEEK_SEEK_POINT_H

#include "recorder/format/reader.h"
#include "recorder/seek/keyframe_cache.h"

/* Which keyframes a seek may use: those that leave these iterations still to run. */
typedef struct seek_limits {
    uint64_t recorded; /* for the recording's own */
    uint64_t cached;   /* for those of the cache */
} seek_limits;

typedef struct seek_point {
    uint64_t iteration; /* the first that is still to run; 0 where there is no keyframe */
    rp_bytes payload;
    record block; /* after which the source reads on; of iteration 0 where it need not move */
    const cached_keyframe *cached; /* or NULL for the recording's own */
    reader *in;                    /* owns the payload of the latter, unless... */
    buffer joined;                 /* ...it was put together from several */
} seek_point;

/* The last keyframe within the limits. The cache may be NULL. */
seek_point seek_point_find(const medium *from, const keyframe_cache *cache, seek_limits limits);
void seek_point_clear(seek_point *self);

/* The position of the last keyframe up to `limit`, or 0 where that cannot be restored. */
uint64_t seek_last_restorable(const medium *from, uint64_t limit);

#endif
