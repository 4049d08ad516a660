/* Compares the pictures of a replay with the screenshots and likenesses in its file, and sends the
 * rectangle that holds all differences, if that is small. */
#ifndef OBSERVERS_DIFFERING_AREA_H
#define OBSERVERS_DIFFERING_AREA_H

#include "observers/observers.h"

/* Whether an area is worth ignoring in a picture of that size. */
static inline bool area_is_small(rectangle area, int32_t width, int32_t height)
{
    enum { LARGEST_SHARE = 8 };
    return (int64_t)area.width * area.height * LARGEST_SHARE <= (int64_t)width * height;
}

/* For the parent: the rectangle of a MESSAGE_DIFFERING_AREA, in game pixels. It has no width where
 * that is malformed. */
rectangle differing_area_decode(rp_bytes payload);

#endif
