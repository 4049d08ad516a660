/* Knows the pixel formats. */
#include "common/frame.h"

#include "common/list.h"

#include <string.h>

#define OPAQUE UINT32_C(0xff000000)

static const struct {
    size_t size;
    uint64_t unused_bits; /* of all the pixels in 8 bytes */
} formats[] = {
    [RP_PIXEL_ARGB8888] = {4, 0}, [RP_PIXEL_XRGB8888] = {4, UINT64_C(0xff000000ff000000)},
    [RP_PIXEL_RGB565] = {2, 0},   [RP_PIXEL_XRGB1555] = {2, UINT64_C(0x8000800080008000)},
    [RP_PIXEL_INDEXED8] = {1, 0},
};

bool frame_is_valid(const rp_frame *frame)
{
    return frame->pixels && frame->width > 0 && frame->width <= RP_MAX_FRAME_SIDE &&
           frame->height > 0 && frame->height <= RP_MAX_FRAME_SIDE &&
           (size_t)frame->format < COUNT_OF(formats) &&
           (frame->pitch == 0 || frame->pitch >= (int32_t)frame_row_size(frame)) &&
           (frame->format != RP_PIXEL_INDEXED8 || frame->palette);
}

size_t frame_pixel_size(rp_pixel_format format)
{
    return formats[format].size;
}

uint64_t frame_unused_bits(rp_pixel_format format)
{
    return formats[format].unused_bits;
}

static int32_t nearest(double positive)
{
    return ((int32_t)(2 * positive) + 1) / 2;
}

bool frame_ratio_is_usable(double ratio)
{
    enum { WIDEST_RATIO = 8 };
    return ratio * WIDEST_RATIO >= 1 && ratio <= WIDEST_RATIO;
}

rectangle frame_shown_size(const rp_frame *frame, double aspect_ratio)
{
    rectangle size = {.width = frame->width, .height = frame->height};
    if (!frame_ratio_is_usable(aspect_ratio))
        return size;
    if (frame->height * aspect_ratio > frame->width)
        size.width = nearest(frame->height * aspect_ratio);
    else
        size.height = nearest(frame->width / aspect_ratio);
    return size;
}

size_t frame_row_size(const rp_frame *frame)
{
    return (size_t)frame->width * frame_pixel_size(frame->format);
}

size_t frame_pitch(const rp_frame *frame)
{
    return frame->pitch ? (size_t)frame->pitch : frame_row_size(frame);
}

const uint8_t *frame_row(const rp_frame *frame, int32_t y)
{
    return (const uint8_t *)frame->pixels + (size_t)y * frame_pitch(frame);
}

typedef uint64_t block __attribute__((vector_size(32)));

/* A frame waits for this where it gets a screenshot, so it gets the widest vectors that are common.
 */
#ifdef __x86_64__
__attribute__((target_clones("avx2", "default")))
#endif
static size_t
copy_blocks(uint8_t *out, const uint8_t *in, size_t size, uint64_t bits)
{
    size_t done = 0;
#pragma GCC unroll 4
    for (; done + sizeof(block) <= size; done += sizeof(block)) {
        block words;
        memcpy(&words, in + done, sizeof words);
        words |= bits;
        memcpy(out + done, &words, sizeof words);
    }
    return done;
}

void frame_copy_row(const rp_frame *frame, int32_t y, void *out)
{
    const uint8_t *row = frame_row(frame, y);
    const size_t size = frame_row_size(frame);
    const uint64_t bits = formats[frame->format].unused_bits;
    const uint8_t *bytes = (const uint8_t *)&bits;
    for (size_t i = copy_blocks(out, row, size, bits); i < size; i++)
        ((uint8_t *)out)[i] = row[i] | bytes[i % sizeof bits];
}

rp_frame frame_of_palette(const rp_frame *frame)
{
    return (rp_frame){frame->palette, RP_PALETTE_SIZE, 1, .format = RP_PIXEL_XRGB8888};
}

/* The top bits are repeated below, so that white stays white. */
static uint32_t widen(uint32_t pixel, unsigned shift, unsigned bits)
{
    const uint32_t level = (pixel >> shift) & ((1U << bits) - 1);
    return level << (8 - bits) | level >> (2 * bits - 8);
}

static uint32_t argb_of(const rp_frame *frame, const uint8_t *pixel)
{
    if (frame->format == RP_PIXEL_INDEXED8)
        return frame->palette[*pixel];
    uint16_t packed;
    memcpy(&packed, pixel, sizeof packed);
    const unsigned green_bits = frame->format == RP_PIXEL_RGB565 ? 6 : 5;
    return widen(packed, 5 + green_bits, 5) << 16 | widen(packed, 5, green_bits) << 8 |
           widen(packed, 0, 5);
}

void frame_row_to_argb(const rp_frame *frame, int32_t y, uint32_t *out)
{
    const uint8_t *row = frame_row(frame, y);
    const size_t size = frame_pixel_size(frame->format);
    if (size == sizeof *out) {
        rp_frame opaque = *frame;
        opaque.format = RP_PIXEL_XRGB8888;
        frame_copy_row(&opaque, y, out);
        return;
    }
    for (size_t x = 0; x < (size_t)frame->width; x++)
        out[x] = OPAQUE | argb_of(frame, row + x * size);
}
