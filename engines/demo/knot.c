/* Three strands of glass beads, wound around a ring that ties itself into a trefoil knot. */
#include "engines/demo/part.h"

#include <stdlib.h>

enum { TIED = FIRST_OWN_PARAMETER, ZOOM, SPIN };

enum {
    STRAND_COUNT = 3,
    BEADS_PER_STRAND = 150,
    BEAD_COUNT = STRAND_COUNT * BEADS_PER_STRAND,
    MOTE_COUNT = 70,
    SUBPIXELS = 16,
    EYE_DISTANCE = 4 * FIXED_ONE,
    LENS_SIDE = 64
};

typedef struct vector {
    fixed x, y, z;
} vector;

/* As it is on the screen, in subpixels. */
typedef struct bead {
    int32_t x, y, radius;
    fixed depth;
    uint32_t color;
    int32_t number;
} bead;

/* The amounts of light at one point of a ball. */
typedef struct lighting {
    int16_t diffuse, gleam, rim;
} lighting;

typedef struct knot {
    lighting ball[LENS_SIDE][LENS_SIDE];
    picture backdrop;
    bead beads[BEAD_COUNT];
} knot;

static lighting light_ball(int32_t x, int32_t y)
{
    const int32_t z =
        (int32_t)integer_sqrt((uint32_t)clamp(FULL * FULL - x * x - y * y, 0, FULL * FULL));
    const int32_t facing = clamp((z * 170 - x * 120 - y * 150) / FULL, 0, FULL);
    const int32_t gleam = falloff((x + 75) * (x + 75) + (y + 95) * (y + 95), 75);
    const int32_t rim = (FULL - z) * clamp(x + y, 0, FULL) / FULL;
    return (lighting){(int16_t)(36 + facing * 7 / 8), (int16_t)(gleam * gleam / FULL),
                      (int16_t)rim};
}

static void init(void *own)
{
    knot *self = own;
    for (int32_t y = 0; y < LENS_SIDE; y++) {
        for (int32_t x = 0; x < LENS_SIDE; x++)
            self->ball[y][x] = light_ball((2 * x + 1) * FULL / LENS_SIDE - FULL,
                                          (2 * y + 1) * FULL / LENS_SIDE - FULL);
    }
    for (int32_t y = 0; y < PICTURE_HEIGHT; y++) {
        for (int32_t x = 0; x < PICTURE_WIDTH; x++) {
            const int32_t cool = falloff((x - 90) * (x - 90) + (y - 40) * (y - 40), 90);
            const int32_t warm = falloff((x - 250) * (x - 250) + (y - 160) * (y - 160), 80);
            self->backdrop.rows[y][x] = color_add(color_mix(0, 0x0C3858, cool), 0x501440, warm);
        }
    }
}

static void rotate(fixed *a, fixed *b, uint32_t angle)
{
    const fixed sine = fixed_sine(angle);
    const fixed cosine = cosine_of(angle);
    const fixed turned = fixed_multiply(*a, cosine) - fixed_multiply(*b, sine);
    *b = fixed_multiply(*a, sine) + fixed_multiply(*b, cosine);
    *a = turned;
}

/* Three circles, each of which carries the one before: strand, tube and ring. */
static vector position(uint32_t along, uint32_t strand, const moment *now)
{
    vector at = {.x = FIXED_ONE / 8 + now->beat * 8};
    rotate(&at.x, &at.z, along * 9 + strand * FIXED_ONE / STRAND_COUNT + now->age * 420);
    at.x += FIXED_ONE / 8 + fixed_multiply(now->values[TIED], FIXED_ONE * 3 / 10);
    rotate(&at.x, &at.z, along * 3);
    at.x += FIXED_ONE * 9 / 10;
    rotate(&at.x, &at.y, along * 2 + now->age * 90);

    rotate(&at.y, &at.z, (uint32_t)(fixed_sine(now->age * 150) / 9));
    rotate(&at.z, &at.x, (uint32_t)(now->values[SPIN] + cosine_of(now->age * 110) / 12));
    return at;
}

static bead place_bead(int32_t number, const moment *now)
{
    static const uint32_t colors[STRAND_COUNT] = {0xFFB030, 0xFF3C88, 0x28D0F0};
    const uint32_t strand = (uint32_t)number / BEADS_PER_STRAND;
    const uint32_t along = (uint32_t)number % BEADS_PER_STRAND * FIXED_ONE / BEADS_PER_STRAND;
    const vector at = position(along, strand, now);
    const int32_t scale =
        fixed_divide(fixed_multiply(now->values[ZOOM], 220 * SUBPIXELS), EYE_DISTANCE + at.z);

    /* A swell of light runs along each strand. */
    const int32_t swell = clamp(
        amount_of(fixed_sine(along * 2 - now->age * 700 + strand * 20000)) * 6 - 5 * FULL, 0, FULL);
    const uint32_t color = color_add(colors[strand], WHITE, swell / 2);
    return (bead){
        .x = CENTER_X * SUBPIXELS + fixed_multiply(at.x, scale),
        .y = CENTER_Y * SUBPIXELS + fixed_multiply(at.y, scale),
        .radius = fixed_multiply(4600 + swell * 6, scale),
        .depth = at.z,
        .color = color_mix(color, 0x141838, 50 + amount_of(at.z) * 2 / 3),
        .number = number,
    };
}

/* No two beads compare as equal, so every qsort() gives the same order. */
static int farthest_first(const void *first, const void *second)
{
    const bead *a = first;
    const bead *b = second;
    return a->depth != b->depth ? b->depth - a->depth : a->number - b->number;
}

static uint32_t shade(const knot *self, const bead *drawn, int32_t x, int32_t y)
{
    const int32_t column =
        clamp((x + drawn->radius) * LENS_SIDE / 2 / drawn->radius, 0, LENS_SIDE - 1);
    const int32_t row =
        clamp((y + drawn->radius) * LENS_SIDE / 2 / drawn->radius, 0, LENS_SIDE - 1);
    const lighting *lit = &self->ball[row][column];
    const uint32_t color = color_add(color_mix(0, drawn->color, lit->diffuse), 0x5060C0, lit->rim);
    return color_add(color, WHITE, lit->gleam * (200 - amount_of(drawn->depth) / 3) / FULL);
}

/* With `self`, a lit ball; without, a flat disc of light. */
static void draw_disc(const knot *self, const bead *drawn, picture *out)
{
    const int32_t reach = drawn->radius + SUBPIXELS;
    const int32_t right = clamp((drawn->x + reach) / SUBPIXELS + 1, 0, PICTURE_WIDTH);
    const int32_t bottom = clamp((drawn->y + reach) / SUBPIXELS + 1, 0, PICTURE_HEIGHT);
    for (int32_t row = clamp((drawn->y - reach) / SUBPIXELS, 0, bottom); row < bottom; row++) {
        for (int32_t at = clamp((drawn->x - reach) / SUBPIXELS, 0, right); at < right; at++) {
            const int32_t x = at * SUBPIXELS - drawn->x;
            const int32_t y = row * SUBPIXELS - drawn->y;
            const int32_t inside = drawn->radius * drawn->radius - x * x - y * y;
            const int32_t cover = FULL / 2 + inside * (FULL / SUBPIXELS / 2) / drawn->radius;
            uint32_t *pixel = &out->rows[row][at];
            if (cover > 0)
                *pixel = self ? color_mix(*pixel, shade(self, drawn, x, y), cover)
                              : color_add(*pixel, drawn->color, cover / 2);
        }
    }
}

/* Lights far out of focus, which drift past. */
static void draw_motes(const moment *now, picture *out)
{
    enum { MARGIN = 16 * SUBPIXELS, SPAN = PICTURE_WIDTH * SUBPIXELS + 2 * MARGIN };
    for (uint32_t i = 0; i < MOTE_COUNT; i++) {
        const uint32_t size = 2 + i * i * i / 30000;
        const bead mote = {
            .x = (int32_t)((scatter(i, 1) % SPAN + now->age * size / 2) % SPAN) - MARGIN,
            .y = (int32_t)(scatter(i, 2) % (PICTURE_HEIGHT * SUBPIXELS)),
            .radius = (int32_t)size * SUBPIXELS - 14,
            .color =
                color_mix(0, i % 2 ? 0x50A8FF : 0xFF70B0, (220 + now->beat) / ((int32_t)size + 2)),
        };
        draw_disc(NULL, &mote, out);
    }
}

static void render(void *own, const moment *now, picture *out)
{
    knot *self = own;
    *out = self->backdrop;
    draw_motes(now, out);
    for (int32_t i = 0; i < BEAD_COUNT; i++)
        self->beads[i] = place_bead(i, now);
    qsort(self->beads, BEAD_COUNT, sizeof *self->beads, farthest_first);
    for (int32_t i = 0; i < BEAD_COUNT; i++)
        draw_disc(self, &self->beads[i], out);
}

const part knot_part = {
    .name = "knot",
    .parameters = {{"tied", FIXED_ONE, 0, FIXED_ONE},
                   {"zoom", FIXED_ONE, FIXED_ONE / 8, 4 * FIXED_ONE},
                   {"spin", 0, -100 * FIXED_ONE, 100 * FIXED_ONE}},
    .size = sizeof(knot),
    .init = init,
    .render = render,
};
