/* Embeds pictures as PNG, and draws the difference of two. */
#include "runner/report/figures.h"

#include "common/text.h"
#include "recorder/format/reduce.h"
#include "runner/report/markup.h"
#include "runner/report/png_encode.h"

#include <inttypes.h>
#include <stdlib.h>

#define DIFFERING_COLOUR UINT32_C(0xffff2d55)
#define DIMMED_BITS UINT32_C(0x3f3f3f) /* what is left of a colour at a quarter of its light */

void put_figure(buffer *out, const rp_frame *frame, const char *caption)
{
    buffer png = {0};
    rp_error error;
    out->failed |= !png_encode(frame, &png, &error);
    put_format(out, "<figure tabindex=\"0\"><img alt=\"%s\" src=\"data:image/png;base64,", caption);
    put_base64(out, buffer_bytes(&png));
    put_format(out, "\"><figcaption>%s</figcaption></figure>\n", caption);
    buffer_clear(&png);
}

void put_empty_figure(buffer *out, const char *text, const char *caption)
{
    put_format(out,
               "<figure class=\"empty\"><div><p>%s</p></div><figcaption>%s</figcaption></figure>\n",
               text, caption);
}

/* Dims the pixels of `now` that are the same, marks the others, and counts them. */
static size_t mark_difference(const rp_frame *before, const uint32_t *old, const rp_frame *now,
                              uint32_t *pixel)
{
    size_t count = 0;
    for (int32_t y = 0; y < now->height; y++) {
        for (int32_t x = 0; x < now->width; x++, pixel++) {
            const bool same =
                x < before->width && y < before->height && old[y * before->width + x] == *pixel;
            *pixel = same ? *pixel >> 2 & DIMMED_BITS : DIFFERING_COLOUR;
            count += !same;
        }
    }
    return count;
}

static void put_marked_frame(buffer *out, const rp_frame *before, const rp_frame *now,
                             int32_t scale)
{
    uint32_t *old = frame_to_argb(before);
    uint32_t *pixels = frame_to_argb(now);
    out->failed |= !old || !pixels;
    if (old && pixels) {
        char caption[CAPTION_SIZE];
        const size_t count = mark_difference(before, old, now, pixels);
        const bool resized = before->width != now->width || before->height != now->height;
        text_format(caption, sizeof caption, "Difference: %zu pixel%s%s", count, text_plural(count),
                    resized ? ", and the size" : "");
        if (scale > 1)
            text_append(caption, sizeof caption, ", at the screenshot's scale of 1:%" PRId32,
                        scale);
        if (count == 0 && !resized)
            put_empty_figure(out, "The pictures are the same.", caption);
        else
            put_figure(out,
                       &(rp_frame){pixels, now->width, now->height, .format = RP_PIXEL_XRGB8888},
                       caption);
    }
    free(old);
    free(pixels);
}

void put_difference(buffer *out, const picture *before, const picture *now)
{
    const int32_t scale = before->scale > now->scale ? before->scale : now->scale;
    picture reduced = {0};
    if (scale > 1 && now->scale == 1 && reduce_frame(&now->frame, scale, &reduced))
        now = &reduced;
    else if (scale > 1 && before->scale == 1 && reduce_frame(&before->frame, scale, &reduced))
        before = &reduced;
    put_marked_frame(out, &before->frame, &now->frame, scale);
    out->failed |= reduced.memory.failed;
    picture_clear(&reduced);
}
