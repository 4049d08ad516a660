/* The frame of an export: pictures of any size and format, enlarged into one of a fixed size. */
#ifndef RUNNER_EXPORT_FRAME_H
#define RUNNER_EXPORT_FRAME_H

#include "common/bytes.h"

/* Its pixels are opaque ARGB8888. */
typedef struct export_frame {
    int32_t width, height;
    int32_t inner_width, inner_height; /* without what makes the size even */
    double aspect_ratio;               /* of the first picture: see rp_set_aspect_ratio() */
    buffer pixels;
} export_frame;

/* Makes a zeroed one black, and `scale` times the size at which a picture is shown. */
bool export_frame_init(export_frame *self, const rp_frame *first, double aspect_ratio,
                       uint32_t scale, bool even, rp_error *error);

/* A picture of another shape keeps it, between black bars. */
void export_frame_draw(export_frame *self, const rp_frame *shown, double aspect_ratio);

#endif
