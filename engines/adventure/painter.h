/* Paints a backdrop from a list of strokes, and casts light and shadow on a finished picture. */
#ifndef ENGINES_ADVENTURE_PAINTER_H
#define ENGINES_ADVENTURE_PAINTER_H

#include "engines/adventure/palette.h"
#include "engines/adventure/textures.h"
#include "engines/kit/canvas.h"

/* A textured shape, whose colour runs from `top` to `bottom`. */
typedef struct stroke {
    shape figure;
    texture kind;
    int32_t top, bottom;
} stroke;

typedef struct layer {
    const stroke *strokes;
    size_t count;
} layer;

/* A picture in tones, so that it is dithered only once however many strokes touch a pixel. */
typedef struct easel {
    int16_t tones[SCREEN_HEIGHT][SCREEN_WIDTH];
} easel;

void easel_paint(easel *picture, layer paint);
void easel_dither(const easel *picture, uint8_t pixels[SCREEN_HEIGHT][SCREEN_WIDTH]);

/* Makes part of an 8-bit canvas lighter or darker by some tones, which run from `left` at the
 * shape's left to `right` at its right. */
void illuminate(const canvas *screen, const shape *figure, int32_t left, int32_t right);

#endif
