/* A frame as bytes: the payload of a screenshot. */
#ifndef RECORDER_FORMAT_PICTURE_H
#define RECORDER_FORMAT_PICTURE_H

#include "common/bytes.h"

enum { MAX_PICTURE_SCALE = 16 };

/* A decoded frame, with the memory that it points to. A zeroed one is empty. */
typedef struct picture {
    rp_frame frame;
    int32_t scale; /* each pixel stands for that many of the game's, each way */
    buffer memory;
} picture;

void picture_encode(const rp_frame *frame, buffer *out);
void picture_encode_reduced(const picture *reduced, buffer *out);

/* Replaces the picture. False where the payload is malformed, or where its `memory` has failed. */
bool picture_decode(picture *decoded, rp_bytes payload);
void picture_clear(picture *decoded);

/* Turns a row of pixels between the machine's byte order and that of files and hashes. */
void pixels_swap_order(void *row, size_t size, rp_pixel_format format);

#endif
