/* The picture that parts draw, and arithmetic on its colours, which are 0xRRGGBB. */
#ifndef ENGINES_DEMO_PICTURE_H
#define ENGINES_DEMO_PICTURE_H

#include "engines/kit/fixed.h"

enum { PICTURE_WIDTH = 320, PICTURE_HEIGHT = 180 };
enum { CENTER_X = PICTURE_WIDTH / 2, CENTER_Y = PICTURE_HEIGHT / 2 };

typedef struct picture {
    uint32_t rows[PICTURE_HEIGHT][PICTURE_WIDTH];
} picture;

/* An amount runs from 0 to FULL. */
enum { FULL = 256, RED_AND_BLUE = 0xFF00FF, GREEN = 0x00FF00, WHITE = 0xFFFFFF };

static inline int32_t amount_of(fixed value)
{
    return value / (FIXED_ONE / FULL);
}

/* The amount is clamped. */
static inline uint32_t color_mix(uint32_t from, uint32_t to, int32_t amount)
{
    const uint32_t share = (uint32_t)clamp(amount, 0, FULL);
    const uint32_t outer = (from & RED_AND_BLUE) * (FULL - share) + (to & RED_AND_BLUE) * share;
    const uint32_t inner = (from & GREEN) * (FULL - share) + (to & GREEN) * share;
    return (outer / FULL & RED_AND_BLUE) | (inner / FULL & GREEN);
}

/* Adds an amount of light. A channel that overflows stays at its brightest. */
static inline uint32_t color_add(uint32_t color, uint32_t light, int32_t amount)
{
    light = color_mix(0, light, amount);
    const uint32_t outer = (color & RED_AND_BLUE) + (light & RED_AND_BLUE);
    const uint32_t inner = (color & GREEN) + (light & GREEN);
    const uint32_t carries = (outer & 0x1000100) | (inner & 0x10000);
    return (outer & RED_AND_BLUE) | (inner & GREEN) | (carries - (carries >> 8));
}

enum { WHEEL_STOPS = 8 };

/* The colour at an angle on a wheel of evenly spaced stops. FIXED_ONE is a whole turn. */
static inline uint32_t color_on_wheel(const uint32_t stops[WHEEL_STOPS], uint32_t angle)
{
    const uint32_t place = angle % FIXED_ONE * WHEEL_STOPS;
    return color_mix(stops[place / FIXED_ONE], stops[(place / FIXED_ONE + 1) % WHEEL_STOPS],
                     amount_of((fixed)(place % FIXED_ONE)));
}

/* FULL at a distance of 0, and half of that at `radius`. The distance comes squared. */
static inline int32_t falloff(int32_t square, int32_t radius)
{
    return FULL * radius * radius / (radius * radius + square);
}

/* A number that looks random, and is always the same for the same two. */
static inline uint32_t scatter(uint32_t a, uint32_t b)
{
    uint32_t bits = a * 0x9E3779B1U + b * 0x7FEB352DU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    return bits ^ bits >> 16;
}

static inline fixed cosine_of(uint32_t angle)
{
    return fixed_sine(angle + FIXED_ONE / 4);
}

#endif
