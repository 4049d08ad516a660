/* The picture of where two pictures differ. */
#ifndef RUNNER_REPORT_DIFFERENCE_H
#define RUNNER_REPORT_DIFFERENCE_H

#include "recorder/format/picture.h"

/* Clear `marked` in any case. */
typedef struct picture_difference {
    picture marked; /* the newer one, dimmed where it is the same, and at the scale compared */
    size_t count;   /* of the pixels that differ */
    bool is_resized;
} picture_difference;

/* Fills in a zeroed one. Where one picture is reduced, the other is compared at its scale. False
 * where memory ran out. */
bool difference_make(picture_difference *made, const picture *before, const picture *now);

#endif
