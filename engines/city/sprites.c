/* Paints cars, people and cones once, and draws actors of every kind. */
#include "engines/city/sprites.h"

#include "engines/city/paint.h"
#include "engines/city/physics.h"

/* A part has a colour of its own, or is the sprite's main colour with more or less light. */
typedef struct part {
    shape figure;
    uint32_t color;
    int32_t light;
} part;

enum { GLASS = 0x24364c, TYRE = 0x1c1c24, SKIN = 0xe8b890, SHOE = 0x282c3c };

/* clang-format off */
static const part chassis[] = {
    {BOX(18, 3, 14, 42), TYRE, 0}, {BOX(64, 3, 14, 42), TYRE, 0},
    {POLYGON(7, 10, 12, 4, 80, 4, 89, 12, 89, 36, 80, 44, 12, 44, 7, 38), 0, -120},
    {POLYGON(9, 11, 13, 6, 79, 6, 87, 13, 87, 35, 79, 42, 13, 42, 9, 37), 0, 0},
    {BOX(68, 17, 17, 14), 0, 30},
    {POLYGON(80, 7, 87, 13, 87, 17, 81, 15), 0xfff4c0, 0},
    {POLYGON(80, 41, 87, 35, 87, 31, 81, 33), 0xfff4c0, 0},
    {BOX(8, 10, 4, 8), 0xe83028, 0}, {BOX(8, 30, 4, 8), 0xe83028, 0},
    {BOX(59, 1, 4, 5), 0, -40}, {BOX(59, 42, 4, 5), 0, -40},
};
static const part saloon[] = {
    {POLYGON(20, 13, 24, 8, 63, 8, 68, 16, 68, 32, 63, 40, 24, 40, 20, 35), GLASS, 0},
    {POLYGON(57, 13, 63, 11, 66, 17, 66, 23, 57, 20), 0x6890b4, 0},
    {BOX(29, 11, 27, 26), 0, 10}, {BOX(32, 14, 21, 20), 0, 56},
};
static const part van[] = {
    {POLYGON(60, 8, 71, 8, 76, 16, 76, 32, 71, 40, 60, 40), GLASS, 0},
    {POLYGON(67, 13, 71, 11, 74, 17, 74, 23, 67, 20), 0x6890b4, 0},
    {BOX(12, 7, 54, 34), 0, -40}, {BOX(13, 9, 52, 30), 0xf4f0e4, 0},
    {BOX(27, 15, 22, 18), 0xb87c40, 0}, {BOX(27, 22, 22, 4), 0xecd4a0, 0},
};
static const part body[] = {
    {OVAL(47, 24, 8, 14), 0, -130}, {OVAL(47, 24, 6, 12), 0, 0},
    {OVAL(51, 24, 5, 5), SKIN, 0}, {OVAL(47, 24, 5, 5), 0x483028, 0},
};
static const part lying[] = {
    {BOX(28, 18, 18, 5), SHOE, 0}, {BOX(26, 26, 20, 5), SHOE, 0},
    {POLYGON(52, 18, 60, 8, 64, 11, 57, 20), 0, -50}, {BOX(50, 30, 5, 10), 0, -50},
    {OVAL(50, 24, 10, 8), 0, -30}, {OVAL(64, 24, 5, 5), 0x483028, 0},
};
static const part cone[] = {
    {BOX(39, 15, 19, 19), 0, -70}, {OVAL(48, 24, 8, 8), 0, 0},
    {OVAL(48, 24, 5, 5), 0xffffff, 0}, {OVAL(48, 24, 2, 2), 0, 20},
};
/* clang-format on */

static void add_parts(sprite *picture, const part *parts, size_t count, uint32_t main_color)
{
    const canvas target = {picture->texels, SPRITE_WIDTH, SPRITE_HEIGHT, CANVAS_32_BITS};
    for (size_t i = 0; i < count; i++) {
        const uint32_t color =
            parts[i].color ? parts[i].color : color_light(main_color, parts[i].light);
        canvas_fill(&target, &parts[i].figure, OPAQUE(color));
    }
}

static rectangle used_texels(const sprite *picture)
{
    int32_t left = SPRITE_WIDTH;
    int32_t top = SPRITE_HEIGHT;
    int32_t right = 0;
    int32_t bottom = 0;
    for (int32_t y = 0; y < SPRITE_HEIGHT; y++) {
        for (int32_t x = 0; x < SPRITE_WIDTH; x++) {
            if (!picture->texels[y][x])
                continue;
            left = clamp(left, 0, x);
            top = clamp(top, 0, y);
            right = clamp(right, x + 1, SPRITE_WIDTH);
            bottom = y + 1;
        }
    }
    return (rectangle){left, top, right - left, bottom - top};
}

/* Adds the last parts, blurs the picture, and measures it. */
static void finish(sprite *picture, const part *parts, size_t count, uint32_t main_color)
{
    add_parts(picture, parts, count, main_color);
    for (int32_t y = 0; y + 1 < SPRITE_HEIGHT; y++) {
        uint32_t *row = picture->texels[y];
        const uint32_t *below = picture->texels[y + 1];
        for (int32_t x = 0; x + 1 < SPRITE_WIDTH; x++) {
            row[x] = color_scale(row[x], SOLID / 4) + color_scale(row[x + 1], SOLID / 4) +
                     color_scale(below[x], SOLID / 4) + color_scale(below[x + 1], SOLID / 4);
        }
    }
    picture->used = used_texels(picture);
}

static void paint_walker(sprite *picture, int32_t swing, uint32_t color)
{
    const part limbs[] = {
        {OVAL(49 + 9 * swing, 19, 5, 3), SHOE, 0},
        {OVAL(49 - 9 * swing, 29, 5, 3), SHOE, 0},
        {OVAL(49 - 8 * swing, 12, 3, 2), SKIN, 0},
        {OVAL(49 + 8 * swing, 36, 3, 2), SKIN, 0},
    };
    add_parts(picture, limbs, COUNT_OF(limbs), color);
    finish(picture, body, COUNT_OF(body), color);
}

void sprites_paint(sprite_sheet *sheet)
{
    static const uint32_t paints[LOOK_COUNT] = {0xf03c30, 0x30303c, 0xffc020, 0x3878d8,
                                                0xe8e8e8, 0x40a878, 0xe88038, 0x9868c0,
                                                0x48b8c8, 0x98a4b4, 0xb84058, 0xe0d098};
    static const uint32_t coats[LOOK_COUNT] = {0xffd820, 0xe02020, 0x30e8f0, 0x4070c0,
                                               0xf0f0f0, 0x489868, 0xc87848, 0x8860b0,
                                               0x508898, 0x606878, 0xd880a0, 0x98a850};
    for (size_t look = 0; look < LOOK_COUNT; look++) {
        add_parts(&sheet->cars[look], chassis, COUNT_OF(chassis), paints[look]);
        if (look == LOOK_FRIEND)
            finish(&sheet->cars[look], van, COUNT_OF(van), paints[look]);
        else
            finish(&sheet->cars[look], saloon, COUNT_OF(saloon), paints[look]);
        for (int32_t stride = 0; stride < STRIDE_COUNT; stride++)
            paint_walker(&sheet->walkers[look][stride], stride - 1, coats[look]);
        finish(&sheet->fallen[look], lying, COUNT_OF(lying), coats[look]);
    }
    add_parts(&sheet->wreck, chassis, 5, 0x383030);
    finish(&sheet->wreck, saloon, 1, 0);
    finish(&sheet->cone, cone, COUNT_OF(cone), 0xff7020);
}

static const sprite *sprite_of(const sprite_sheet *sheet, const actor *one, uint64_t time_us)
{
    static const size_t strides[] = {0, 1, 2, 1};
    if (one->kind == CONE)
        return &sheet->cone;
    if (one->kind == CAR)
        return one->health > 0 ? &sheet->cars[one->look] : &sheet->wreck;
    if (one->health == 0)
        return &sheet->fallen[one->look];
    if (vector_is_within(one->velocity, WHOLE(10)))
        return &sheet->walkers[one->look][1];
    const uint64_t stride_us = vector_is_within(one->velocity, WHOLE(60)) ? 180000 : 90000;
    return &sheet->walkers[one->look][strides[(time_us / stride_us + (uint64_t)one->look) % 4]];
}

static void draw_explosion(const surface *target, int32_t x, int32_t y, fixed age)
{
    static const uint32_t flames[] = {0x503830, 0xe85020, 0xffa830, 0xfff4c0};
    const fixed growth = fixed_sqrt(age);
    const uint32_t opacity = (uint32_t)fixed_multiply(SOLID, FIXED_ONE - fixed_multiply(age, age));
    for (int32_t layer = 0; layer < (int32_t)COUNT_OF(flames); layer++) {
        const int32_t size = fixed_multiply(BLAST_RADIUS / 2 - 7 * layer, growth);
        for (int32_t tongue = 0; tongue < 5; tongue++) {
            const vector out =
                vector_scale(vector_of_heading(tongue * FULL_TURN / 5 + layer * 5000), size);
            paint_disc(target, x + out.x, y + out.y, size, flames[layer], opacity * 3 / 4);
        }
    }
}

void sprites_draw(const sprite_sheet *sheet, const surface *target, const actor *one, vector place,
                  uint64_t time_us)
{
    const int32_t x = pixel_of(place.x);
    const int32_t y = pixel_of(place.y);
    if (one->kind == EXPLOSION) {
        draw_explosion(target, x, y,
                       fixed_divide(clamp(one->timer_s, 0, EXPLOSION_S), EXPLOSION_S));
    } else if (one->kind == SMOKE) {
        const fixed age = fixed_divide(clamp(one->timer_s, 0, SMOKE_S), SMOKE_S);
        paint_disc(target, x, y, 5 + fixed_multiply(8, age), 0xe0e0e4,
                   (uint32_t)fixed_multiply(110, FIXED_ONE - age));
    } else if (one->kind == BULLET) {
        for (int32_t trail = 0; trail < 4; trail++)
            paint_disc(target, x - pixel_of(one->velocity.x * trail / 200),
                       y - pixel_of(one->velocity.y * trail / 200), 2, 0xfff0a0,
                       (uint32_t)(SOLID >> trail));
    } else {
        stamp_sprite(target, sprite_of(sheet, one, time_us), place, vector_of_heading(one->heading),
                     one->kind == CAR ? 3 : 2);
    }
}
