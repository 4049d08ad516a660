/* Clips shapes to a canvas, and fills them. */
#include "engines/kit/canvas.h"

#include "engines/kit/fixed.h"

#include <string.h>

typedef struct clipper {
    const canvas *target;
    span_function *span;
    void *user;
} clipper;

static void clip_span(void *user, int32_t y, int32_t left, int32_t right)
{
    const clipper *clip = user;
    left = clamp(left, 0, clip->target->width);
    right = clamp(right, 0, clip->target->width);
    if (y >= 0 && y < clip->target->height && left < right)
        clip->span(clip->user, y, left, right);
}

void canvas_scan(const canvas *target, const shape *figure, span_function *span, void *user)
{
    shape_scan(figure, clip_span, &(clipper){target, span, user});
}

typedef struct filler {
    const canvas *target;
    uint32_t color;
} filler;

static void fill_span(void *user, int32_t y, int32_t left, int32_t right)
{
    const filler *fill = user;
    int32_t row = y * fill->target->width;
    if (fill->target->depth == CANVAS_8_BITS) {
        uint8_t *bytes = fill->target->pixels;
        memset(bytes + row + left, (uint8_t)fill->color, (size_t)(right - left));
        return;
    }
    uint32_t *words = fill->target->pixels;
    uint32_t color = fill->color;
    for (int32_t x = left; x < right; x++)
        words[row + x] = color;
}

void canvas_fill(const canvas *target, const shape *figure, uint32_t color)
{
    canvas_scan(target, figure, fill_span, &(filler){target, color});
}
