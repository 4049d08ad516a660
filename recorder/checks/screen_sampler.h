/* Reduces a picture to what the screen's check compares. */
#ifndef RECORDER_CHECKS_SCREEN_SAMPLER_H
#define RECORDER_CHECKS_SCREEN_SAMPLER_H

#include "common/hash.h"
#include "recorder/checks/likeness.h"
#include "recorder/checks/pixel_hasher.h"

/* The first two parts are of the last picture, which an iteration without one shows again. */
typedef struct screen_sampler {
    uint64_t value; /* of the screen's channel; 0 before the first picture */
    screen_origin origin;
    int32_t game_width, game_height;

    bool has_pixels; /* that can stand in a pixel check */
    uint64_t pixels_hash;
    const char *libraries;
    likeness *likeness; /* see screen_sampler_measure() */
    bool is_measured;   /* that is the likeness of this picture */

    int32_t widest, tallest;      /* of all pictures so far, in game pixels */
    bool has_had_visible_picture; /* of which something was not excluded */

    const rp_frame *unmeasured; /* valid until the iteration ends */
    exclusion_list excluded;
    pixel_hasher *hasher;
} screen_sampler;

/* Makes a zeroed one ready. False where memory ran out. */
bool screen_sampler_init(screen_sampler *self);
void screen_sampler_clear(screen_sampler *self);

/* For each iteration: takes the picture that the system is presenting, or else the frame, which may
 * be NULL. */
void screen_sampler_take(screen_sampler *self, rp_system *system, const rp_frame *frame);

/* The likeness costs time, and so is made only on request, in the picture's own iteration. */
const likeness *screen_sampler_measure(screen_sampler *self);

static inline bool screen_sampler_can_measure(const screen_sampler *self)
{
    return self->has_pixels && (self->unmeasured || self->is_measured);
}

#endif
