/* Scales pictures to the nearest pixel, which keeps them sharp. */
#include "runner/export/frame.h"

#include "common/error.h"
#include "common/frame.h"

#include <inttypes.h>

#define BLACK 0xFF000000U

enum { MAX_SIDE = 8192 };

static uint32_t *row_of(const export_frame *self, int32_t y)
{
    return (uint32_t *)(void *)self->pixels.data + (size_t)y * (size_t)self->width;
}

static void blacken(export_frame *self)
{
    uint32_t *pixels = row_of(self, 0);
    for (size_t i = 0; i < self->pixels.size / sizeof *pixels; i++)
        pixels[i] = BLACK;
}

bool export_frame_init(export_frame *self, const rp_frame *first, double aspect_ratio,
                       uint32_t scale, bool even, rp_error *error)
{
    const rectangle size = frame_shown_size(first, aspect_ratio);
    const int64_t width = (int64_t)size.width * scale;
    const int64_t height = (int64_t)size.height * scale;
    if (width > MAX_SIDE || height > MAX_SIDE)
        return error_set(error, RP_BAD_USAGE,
                         "--scale %" PRIu32 " makes %" PRId64 " by %" PRId64
                         " pixels; expected at most %d each way",
                         scale, width, height, MAX_SIDE);
    self->aspect_ratio = aspect_ratio;
    self->inner_width = (int32_t)width;
    self->inner_height = (int32_t)height;
    self->width = self->inner_width + (even ? self->inner_width % 2 : 0);
    self->height = self->inner_height + (even ? self->inner_height % 2 : 0);
    if (!buffer_extend(&self->pixels,
                       (size_t)self->width * (size_t)self->height * sizeof(uint32_t)))
        return error_no_memory(error);
    blacken(self);
    return true;
}

/* The first picture's ratio fills the frame at any size, although sizes are rounded. */
static rectangle fit(const export_frame *self, rectangle shown, double aspect_ratio)
{
    rectangle area = {.width = self->inner_width, .height = self->inner_height};
    if (aspect_ratio > 0 && aspect_ratio == self->aspect_ratio)
        return area;
    if (shown.width * area.height > shown.height * area.width)
        area.height = shown.height * area.width / shown.width;
    else
        area.width = shown.width * area.height / shown.height;
    area.x = (self->inner_width - area.width) / 2;
    area.y = (self->inner_height - area.height) / 2;
    return area;
}

void export_frame_draw(export_frame *self, const rp_frame *shown, double aspect_ratio)
{
    const rectangle size = frame_shown_size(shown, aspect_ratio);
    const rectangle area = fit(self, size, aspect_ratio);
    if (area.width < self->inner_width || area.height < self->inner_height)
        blacken(self);

    uint16_t columns[MAX_SIDE];
    for (int32_t x = 0; x < area.width; x++)
        columns[x] = (uint16_t)(x * shown->width / area.width);

    uint32_t source[RP_MAX_FRAME_SIDE];
    for (int32_t y = 0; y < area.height; y++) {
        frame_row_to_argb(shown, y * shown->height / area.height, source);
        uint32_t *row = row_of(self, area.y + y) + area.x;
        for (int32_t x = 0; x < area.width; x++)
            row[x] = source[columns[x]];
    }
}
