/* Compares a picture by more than its fingerprint. Pixels have the last word, and where other
 * libraries have drawn them, their likeness has. */
#ifndef RECORDER_CHECKS_SCREEN_CHECKER_H
#define RECORDER_CHECKS_SCREEN_CHECKER_H

#include "recorder/checks/comparisons.h"
#include "recorder/checks/screen_sampler.h"

typedef enum screen_outcome {
    SCREEN_BY_FINGERPRINT, /* as on any other channel */
    SCREEN_SAME,
    SCREEN_DIFFERS,
    SCREEN_UNKNOWN /* one of the two was on a graphics card */
} screen_outcome;

typedef struct screen_comparison {
    screen_outcome outcome;
    screen_method method;
    bool calls_differ;
    bool lacks_pixel_check;   /* which the recording would need to tell */
    bool lacks_drawing;       /* the recording has one, but this run has no pixels for it */
    bool has_other_libraries; /* and other pixels */
} screen_comparison;

/* `recorded` is NULL where the iteration has no pixel check. With `exact`, a likeness is not
 * enough. */
screen_comparison screen_compare(screen_sampler *now, uint32_t fingerprint,
                                 const pixel_check *recorded, bool exact);

#endif
