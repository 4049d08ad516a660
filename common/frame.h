/* Reading the pictures that a game presents. */
#ifndef COMMON_FRAME_H
#define COMMON_FRAME_H

#include <reprise/system.h>

typedef struct rectangle {
    int32_t x, y, width, height;
} rectangle;

/* False where the size, the format, the pitch or the palette makes no picture. */
bool frame_is_valid(const rp_frame *frame);

/* False for a ratio that stands for square pixels: see rp_set_aspect_ratio(). */
bool frame_ratio_is_usable(double ratio);

/* The size at which a picture has that ratio, with one side stretched and neither shrunk. */
rectangle frame_shown_size(const rp_frame *frame, double aspect_ratio);

size_t frame_pixel_size(rp_pixel_format format);

/* The X bits of all the pixels in 8 bytes. */
uint64_t frame_unused_bits(rp_pixel_format format);

/* The bytes of a row without its padding. */
size_t frame_row_size(const rp_frame *frame);

/* The same with its padding. */
size_t frame_pitch(const rp_frame *frame);

const uint8_t *frame_row(const rp_frame *frame, int32_t y);

/* Copies a row with its X bits set, so that rows which look the same are the same. */
void frame_copy_row(const rp_frame *frame, int32_t y, void *out);

/* The palette of an indexed frame, as a picture of one row. */
rp_frame frame_of_palette(const rp_frame *frame);

/* Converts a row to opaque ARGB8888. */
void frame_row_to_argb(const rp_frame *frame, int32_t y, uint32_t *out);

#endif
