/* The shapes of the font's characters. */
#ifndef ENGINES_KIT_GLYPHS_H
#define ENGINES_KIT_GLYPHS_H

#include <stdint.h>

/* Two rows for accents, seven for a capital, and two for descenders. */
enum { GLYPH_ROWS = 11 };

/* Bit N of a row is column N from the left. */
typedef struct glyph {
    int32_t width;
    uint32_t rows[GLYPH_ROWS];
} glyph;

/* The glyph of a Unicode character; a box for one that the font lacks. */
glyph glyph_of(uint32_t character);

/* The same glyph's width, for less work. */
int32_t glyph_width(uint32_t character);

#endif
