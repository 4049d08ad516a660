/* Finds the keyframe from which a replay can go on. */
#ifndef RECORDER_SEEK_SEEK_POINT_H
#define RECORDER_SEEK_SEEK_POINT_H

#include "recorder/format/reader.h"

typedef struct seek_point {
    uint64_t iteration; /* the first that is still to run; 0 where there is no keyframe */
    rp_bytes payload;
    record block;  /* after which the source reads on */
    reader *in;    /* owns the payload, unless... */
    buffer joined; /* ...it was put together from several */
} seek_point;

/* The last keyframe that leaves the iteration `limit` still to run. */
seek_point seek_point_find(const medium *from, uint64_t limit);
void seek_point_clear(seek_point *self);

/* The position of the last keyframe up to `limit`, or 0 where that cannot be restored. */
uint64_t seek_last_restorable(const medium *from, uint64_t limit);

#endif
