/* Builds the palette from four key colours a ramp, cycles it and fades it. */
#include "engines/adventure/palette.h"

#include <string.h>

enum { KEY_COUNT = 4, SHADES_PER_KEY = BRIGHTEST / (KEY_COUNT - 1), PULSES_PER_SHADE = 6 };

static const uint32_t keys[RP_PALETTE_SIZE / SHADE_COUNT][KEY_COUNT] = {
    {0x07060F, 0x383058, 0xC0A078, 0xFFF8E8}, /* INK */
    {0x070A24, 0x1B2358, 0x4A3F86, 0x9A5A94}, /* SKY */
    {0xAA6092, 0xE27C7C, 0xFFB070, 0xFFF4C8}, /* DUSK */
    {0x060B22, 0x15295A, 0x4C4C8C, 0xD08C90}, /* SEA */
    {0x080818, 0x272744, 0x665A70, 0xE0B890}, /* STONE */
    {0x050D16, 0x14323A, 0x3F6A4C, 0xC0C070}, /* GRASS */
    {0x0C0814, 0x3C2430, 0x8E5434, 0xF4BC68}, /* WOOD */
    {0x12122C, 0x4C4870, 0xB49C98, 0xFFF0CC}, /* CHALK */
    {0x12081C, 0x501834, 0xB03838, 0xFF9868}, /* RED */
    {0x140C10, 0x5C3C1C, 0xD09828, 0xFFF4B0}, /* BRASS */
    {0x06101E, 0x17405A, 0x3F8C9C, 0xD8F8F0}, /* TEAL */
    {0x20101C, 0x70404C, 0xD08C70, 0xFFE0B8}, /* SKIN */
    {0x401010, 0xD04010, 0xFFA828, 0xFFFFD8}, /* FLAME */
    {0x1C2E62, 0x6C6CA8, 0x34407C, 0x1C2E62}, /* RIPPLE */
    {0x80609A, 0xFFF0C0, 0xE09888, 0x80609A}, /* GLITTER */
    {0x3C4480, 0xF0F0FF, 0x7880B8, 0x3C4480}, /* STAR */
};

/* `part` of `whole` of the way from one colour to another. */
static uint32_t blend(uint32_t from, uint32_t to, uint32_t part, uint32_t whole)
{
    uint32_t color = 0;
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        uint32_t sum = (from >> shift & 0xFFU) * (whole - part) + (to >> shift & 0xFFU) * part;
        color |= sum / whole << shift;
    }
    return color;
}

void palette_build(uint32_t colors[RP_PALETTE_SIZE])
{
    for (uint32_t i = 0; i < RP_PALETTE_SIZE; i++) {
        uint32_t shade = i % SHADE_COUNT;
        uint32_t key = shade == BRIGHTEST ? KEY_COUNT - 2 : shade / SHADES_PER_KEY;
        const uint32_t *pair = &keys[i / SHADE_COUNT][key];
        colors[i] = blend(pair[0], pair[1], shade - key * SHADES_PER_KEY, SHADES_PER_KEY);
    }
}

void palette_animate(uint32_t colors[RP_PALETTE_SIZE], const uint32_t at_rest[RP_PALETTE_SIZE],
                     uint32_t pulse, int32_t light)
{
    memcpy(colors, at_rest, RIPPLE * sizeof *colors);
    for (uint32_t i = RIPPLE; i < RP_PALETTE_SIZE; i++)
        colors[i] = at_rest[i - i % SHADE_COUNT + (i + pulse / PULSES_PER_SHADE) % SHADE_COUNT];

    if (light == FULL_LIGHT)
        return;
    for (uint32_t i = SKY; i < RP_PALETTE_SIZE; i++)
        colors[i] = blend(at_rest[INK], colors[i], (uint32_t)light, FULL_LIGHT);
}
