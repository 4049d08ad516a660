/* Applies strokes and light. */
#include "engines/adventure/painter.h"

#include "engines/kit/fixed.h"

typedef struct brush {
    easel *picture;
    const stroke *paint;
    rectangle bounds;
} brush;

static int32_t stray(int32_t along, int32_t roughness)
{
    return roughness ? (2 * noise(along * 30, 0) + noise(along * 130, 512)) * roughness / 256 : 0;
}

static void paint_span(void *user, int32_t y, int32_t left, int32_t right)
{
    const brush *held = user;
    const stroke *paint = held->paint;
    texture_function *function = texture_function_of(paint->kind);
    int32_t roughness = texture_roughness(paint->kind);
    int32_t gradient = (paint->bottom - paint->top) * TONES_PER_SHADE;
    dab at = {
        .left = left + stray(y, roughness),
        .right = right + stray(y, roughness),
        .bounds = held->bounds,
        .tone =
            paint->top * TONES_PER_SHADE + gradient * (y - held->bounds.y) / held->bounds.height,
    };

    /* Whole rows and whole columns are moved, so a rough edge tears no holes. */
    int32_t end = clamp(at.right, 0, SCREEN_WIDTH);
    for (at.x = clamp(at.left, 0, SCREEN_WIDTH); at.x < end; at.x++) {
        at.y = y + stray(at.x, roughness);
        if (at.y < 0 || at.y >= SCREEN_HEIGHT)
            continue;
        at.underneath = held->picture->tones[at.y][at.x];
        held->picture->tones[at.y][at.x] = (int16_t)function(&at);
    }
}

void easel_paint(easel *picture, layer paint)
{
    for (size_t i = 0; i < paint.count; i++) {
        const stroke *next = &paint.strokes[i];
        shape_scan(&next->figure, paint_span, &(brush){picture, next, shape_bounds(&next->figure)});
    }
}

static inline uint8_t dithered(int32_t tone, int32_t x, int32_t y)
{
    return (uint8_t)((uint32_t)(tone + canvas_dither(x, y)) / TONES_PER_SHADE);
}

void easel_dither(const easel *picture, uint8_t pixels[SCREEN_HEIGHT][SCREEN_WIDTH])
{
    for (int32_t y = 0; y < SCREEN_HEIGHT; y++) {
        for (int32_t x = 0; x < SCREEN_WIDTH; x++)
            pixels[y][x] = dithered(picture->tones[y][x], x, y);
    }
}

typedef struct light {
    const canvas *screen;
    int32_t start_x;
    fixed start, slope;
} light;

static void illuminate_span(void *user, int32_t y, int32_t left, int32_t right)
{
    const light cast = *(const light *)user;
    uint8_t *row = (uint8_t *)cast.screen->pixels + (ptrdiff_t)y * cast.screen->width;
    for (int32_t x = left; x < right; x++) {
        int32_t tones = (cast.start + (x - cast.start_x) * cast.slope) >> FIXED_BITS;
        int32_t tone = tone_shifted(row[x] * TONES_PER_SHADE, tones);
        row[x] = dithered(tone, x, y);
    }
}

void illuminate(const canvas *screen, const shape *figure, int32_t left, int32_t right)
{
    rectangle bounds = shape_bounds(figure);
    if (bounds.width <= 0)
        return;
    light cast = {screen, bounds.x, left * FIXED_ONE, fixed_divide(right - left, bounds.width)};
    canvas_scan(screen, figure, illuminate_span, &cast);
}
