/* The picture's size and colours: 16 ramps of 16 shades. A colour is a ramp plus a shade, as in
 * WOOD + 9. Shades run from a cold shadow to a warm highlight, so light is simply added. */
#ifndef ENGINES_ADVENTURE_PALETTE_H
#define ENGINES_ADVENTURE_PALETTE_H

#include <reprise/system.h>

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 200, STAGE_HEIGHT = 164 };
enum { SHADE_COUNT = 16, BRIGHTEST = SHADE_COUNT - 1, FULL_LIGHT = 8 };

enum {
    INK = 0x00, /* the interface's, which never fades */
    SKY = 0x10,
    DUSK = 0x20, /* goes on where SKY ends */
    SEA = 0x30,
    STONE = 0x40,
    GRASS = 0x50,
    WOOD = 0x60,
    CHALK = 0x70,
    RED = 0x80,
    BRASS = 0x90,
    TEAL = 0xA0,
    SKIN = 0xB0,
    FLAME = 0xC0,

    /* These cycle, so a shade of theirs is a phase. */
    RIPPLE = 0xD0,
    GLITTER = 0xE0,
    STAR = 0xF0
};

/* Fills in the colours at rest. */
void palette_build(uint32_t colors[RP_PALETTE_SIZE]);

/* The colours after `pulse` fiftieths of a second, in a light from 0 to FULL_LIGHT. */
void palette_animate(uint32_t colors[RP_PALETTE_SIZE], const uint32_t at_rest[RP_PALETTE_SIZE],
                     uint32_t pulse, int32_t light);

#endif
