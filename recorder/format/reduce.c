/* Averages squares of pixels. It packs a few bands of a picture to learn what all of it would take.
 */
#include "recorder/format/reduce.h"

#include "common/frame.h"
#include "common/units.h"
#include "recorder/format/writer.h"

#include <zstd.h>

#define LARGEST_WHOLE_SIZE (320 * KIB)

enum {
    MOST_REDUCED_PIXELS = 400 * 300,
    BAND_COUNT = 8,
    BAND_ROWS = 4,

    /* Each colour gets 20 bits of a word, in which a square's sum cannot overflow. */
    LANE_BITS = 20,
    LANE_MASK = (1 << LANE_BITS) - 1
};

static int32_t reduced_side(int32_t side, int32_t scale)
{
    return (side + scale - 1) / scale;
}

static uint64_t spread(uint64_t pixel)
{
    return (pixel & 0xff) | (pixel >> 8 & 0xff) << LANE_BITS |
           (pixel >> 16 & 0xff) << 2 * LANE_BITS;
}

static uint16_t mean_as_rgb565(uint64_t sum, uint32_t count)
{
    const uint32_t blue = (uint32_t)(sum & LANE_MASK) / count;
    const uint32_t green = (uint32_t)(sum >> LANE_BITS & LANE_MASK) / count;
    const uint32_t red = (uint32_t)(sum >> 2 * LANE_BITS) / count;
    return (uint16_t)(red >> 3 << 11 | green >> 2 << 5 | blue >> 3);
}

/* A square that reaches past the edge repeats the last row or column. */
static void put_reduced_row(const rp_frame *frame, int32_t scale, int32_t row, buffer *out)
{
    const int32_t width = reduced_side(frame->width, scale);
    uint32_t pixels[RP_MAX_FRAME_SIDE + MAX_PICTURE_SCALE];
    uint64_t sums[RP_MAX_FRAME_SIDE] = {0};
    for (int32_t y = row * scale; y < (row + 1) * scale; y++) {
        frame_row_to_argb(frame, y < frame->height ? y : frame->height - 1, pixels);
        for (int32_t x = frame->width; x < width * scale; x++)
            pixels[x] = pixels[frame->width - 1];
        for (int32_t x = 0; x < width; x++) {
            for (int32_t step = 0; step < scale; step++)
                sums[x] += spread(pixels[x * scale + step]);
        }
    }
    uint16_t means[RP_MAX_FRAME_SIDE];
    for (int32_t x = 0; x < width; x++)
        means[x] = mean_as_rgb565(sums[x], (uint32_t)(scale * scale));
    put_bytes(out, means, (size_t)width * sizeof *means);
}

bool reduce_frame(const rp_frame *frame, int32_t scale, picture *reduced)
{
    const int32_t height = reduced_side(frame->height, scale);
    buffer_rewind(&reduced->memory);
    for (int32_t row = 0; row < height; row++)
        put_reduced_row(frame, scale, row, &reduced->memory);
    reduced->frame = (rp_frame){reduced->memory.data, reduced_side(frame->width, scale), height,
                                .format = RP_PIXEL_RGB565};
    reduced->scale = scale;
    return !reduced->memory.failed;
}

static bool is_likely_to_fit(const rp_frame *frame)
{
    const size_t row_size = frame_row_size(frame);
    const size_t size = row_size * (size_t)frame->height;
    if (size <= LARGEST_WHOLE_SIZE || frame->height < BAND_COUNT * BAND_ROWS)
        return true;

    buffer bands = {0};
    buffer packed = {0};
    for (int32_t i = 0; i < BAND_COUNT * BAND_ROWS; i++) {
        const int32_t top =
            (2 * (i / BAND_ROWS) + 1) * (frame->height - BAND_ROWS) / (2 * BAND_COUNT);
        uint8_t *row = buffer_extend(&bands, row_size);
        if (row)
            frame_copy_row(frame, top + i % BAND_ROWS, row);
    }
    const bool fits = !bands.failed && buffer_reserve(&packed, ZSTD_compressBound(bands.size)) &&
                      ZSTD_compress(packed.data, packed.capacity, bands.data, bands.size,
                                    FAST_LEVEL) <= LARGEST_WHOLE_SIZE * bands.size / size;
    buffer_clear(&bands);
    buffer_clear(&packed);
    return fits;
}

static int32_t scale_for(const rp_frame *frame)
{
    int32_t scale = 2;
    while (reduced_side(frame->width, scale) * reduced_side(frame->height, scale) >
           MOST_REDUCED_PIXELS)
        scale++;
    return scale;
}

void reduce_and_encode(const rp_frame *frame, buffer *out)
{
    picture reduced = {0};
    if (is_likely_to_fit(frame))
        picture_encode(frame, out);
    else if (reduce_frame(frame, scale_for(frame), &reduced))
        picture_encode_reduced(&reduced, out);
    else
        out->failed = true;
    picture_clear(&reduced);
}
