/* Brings two pictures to one scale, and compares them row by row. */
#include "runner/report/difference.h"

#include "common/frame.h"
#include "recorder/format/reduce.h"

#define DIFFERING_COLOUR UINT32_C(0xffff2d55)
#define DIMMED_BITS UINT32_C(0x3f3f3f) /* what is left of a colour at a quarter of its light */

static bool mark_pixels(picture_difference *made, const rp_frame *before, const rp_frame *now)
{
    uint32_t old[RP_MAX_FRAME_SIDE];
    const size_t size = (size_t)now->width * (size_t)now->height * sizeof(uint32_t);
    uint32_t *row = (void *)buffer_extend(&made->marked.memory, size);
    made->marked.frame = (rp_frame){row, now->width, now->height, .format = RP_PIXEL_XRGB8888};
    made->is_resized = before->width != now->width || before->height != now->height;
    for (int32_t y = 0; row && y < now->height; y++, row += now->width) {
        const int32_t shared = y < before->height ? before->width : 0;
        frame_row_to_argb(now, y, row);
        if (shared > 0)
            frame_row_to_argb(before, y, old);
        for (int32_t x = 0; x < now->width; x++) {
            const bool differs = x >= shared || old[x] != row[x];
            row[x] = differs ? DIFFERING_COLOUR : row[x] >> 2 & DIMMED_BITS;
            made->count += differs;
        }
    }
    return row != NULL;
}

bool difference_make(picture_difference *made, const picture *before, const picture *now)
{
    const int32_t scale = before->scale > now->scale ? before->scale : now->scale;
    picture reduced = {0};
    if (scale > 1 && now->scale == 1 && reduce_frame(&now->frame, scale, &reduced))
        now = &reduced;
    else if (scale > 1 && before->scale == 1 && reduce_frame(&before->frame, scale, &reduced))
        before = &reduced;
    made->marked.scale = scale;
    const bool is_made = !reduced.memory.failed && mark_pixels(made, &before->frame, &now->frame);
    picture_clear(&reduced);
    return is_made;
}
