/* What a brush does to one pixel. It works in tones, which are sixteenths of a shade. */
#ifndef ENGINES_ADVENTURE_TEXTURES_H
#define ENGINES_ADVENTURE_TEXTURES_H

#include "engines/adventure/palette.h"
#include "engines/kit/fixed.h"
#include "engines/kit/shape.h"

enum { TONES_PER_SHADE = 16, RAMP_TONES = SHADE_COUNT * TONES_PER_SHADE };

typedef enum texture {
    SMOOTH,
    ROUND, /* a cylinder, lit from the left */
    PLASTER,
    PLANKS,
    STAVES,
    BRICKS,
    COBBLES,
    FLOORBOARDS,
    PRISMS,
    CRAG,
    TURF,
    LEAVES,
    WATER,

    /* These leave most of what is underneath. */
    RIPPLES,
    STARS,

    /* These change what is underneath by a number of shades, in place of a colour. */
    CLOUDS,
    SHADE,
    GLOW /* fades toward the edge of an oval */
} texture;

typedef struct dab {
    int32_t x, y;
    int32_t left, right; /* of the stroke in this row */
    rectangle bounds;    /* of the whole stroke */
    int32_t tone;        /* the stroke's, in this row */
    int32_t underneath;
} dab;

/* Returns the pixel's new tone. */
typedef int32_t texture_function(const dab *at);

texture_function *texture_function_of(texture kind);

/* How many pixels a stroke's edge strays from its shape. */
int32_t texture_roughness(texture kind);

/* A lighter or darker tone of the same ramp. Those that cycle stay as they are. */
static inline int32_t tone_shifted(int32_t tone, int32_t change)
{
    int32_t ramp = (int32_t)((uint32_t)tone / RAMP_TONES * SHADE_COUNT);
    if (ramp >= RIPPLE)
        return tone;
    int32_t darkest = ramp == DUSK ? SKY : ramp;
    int32_t brightest = (ramp == SKY ? DUSK : ramp) + BRIGHTEST;
    return clamp(tone + change, darkest * TONES_PER_SHADE, brightest * TONES_PER_SHADE);
}

/* Smooth noise from -128 to 127, which takes a new value every 256 units. */
int32_t noise(int32_t x, int32_t y);

#endif
