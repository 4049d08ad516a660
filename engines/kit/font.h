/* One line of UTF-8 text in a small proportional font. */
#ifndef ENGINES_KIT_FONT_H
#define ENGINES_KIT_FONT_H

#include "engines/kit/canvas.h"
#include "engines/kit/glyphs.h"

enum { FONT_HEIGHT = GLYPH_ROWS };

typedef enum font_alignment { FONT_LEFT, FONT_CENTER, FONT_RIGHT } font_alignment;

/* Zero is the default for all but the colour. */
typedef struct font_style {
    uint32_t color;
    font_alignment alignment;
    int32_t scale;
    bool outlined;
    uint32_t outline_color;
} font_style;

/* The width of a text in pixels, at scale 1 and without an outline. */
int32_t font_width(const char *text);

/* Draws a text with its top at `y`, and its left end, centre or right end at `x`. */
void font_draw(const canvas *target, int32_t x, int32_t y, const char *text,
               const font_style *style);

/* Where the character after the first one starts. The text is not empty. */
const char *font_next_character(const char *text);

#endif
