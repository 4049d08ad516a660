/* Makes a picture smaller, so that a screenshot of it takes little room. */
#ifndef RECORDER_FORMAT_REDUCE_H
#define RECORDER_FORMAT_REDUCE_H

#include "recorder/format/picture.h"

/* As picture_encode(), unless the frame is unlikely to pack into 320 KiB: that is reduced to at
 * most 120,000 pixels. */
void reduce_and_encode(const rp_frame *frame, buffer *out);

/* Replaces the picture with one in which each pixel is the mean of `scale` by `scale` of the
 * frame's, as RGB565. False where memory ran out. */
bool reduce_frame(const rp_frame *frame, int32_t scale, picture *reduced);

#endif
