/* Measures text and draws it. */
#include "engines/kit/font.h"

enum { LETTER_SPACING = 1, REPLACEMENT_CHARACTER = 0xFFFD };

const char *font_next_character(const char *text)
{
    do
        text++;
    while (((unsigned char)*text & 0xC0U) == 0x80);
    return text;
}

/* The font ends with Latin-1, so longer sequences need no decoding. */
static uint32_t first_character(const char *text)
{
    uint32_t lead = (unsigned char)text[0];
    if (lead < 0x80)
        return lead;
    if ((lead != 0xC2 && lead != 0xC3) || font_next_character(text) != text + 2)
        return REPLACEMENT_CHARACTER;
    return (lead & 0x03U) << 6 | ((unsigned char)text[1] & 0x3FU);
}

int32_t font_width(const char *text)
{
    int32_t width = 0;
    for (; *text; text = font_next_character(text))
        width += glyph_width(first_character(text)) + LETTER_SPACING;
    return width ? width - LETTER_SPACING : 0;
}

static inline void draw_row(canvas target, int32_t x, int32_t y, uint32_t bits, int32_t scale,
                            uint32_t color)
{
    for (; bits; bits &= bits - 1) {
        int32_t left = x + __builtin_ctz(bits) * scale;
        for (int32_t down = 0; down < scale; down++) {
            for (int32_t across = 0; across < scale; across++)
                canvas_plot(&target, left + across, y + down, color);
        }
    }
}

static void draw_outline(const canvas *target, int32_t x, int32_t y, const glyph *letter,
                         int32_t scale, uint32_t color)
{
    uint32_t grown[GLYPH_ROWS + 2] = {0};
    for (int32_t row = 0; row < GLYPH_ROWS; row++) {
        uint32_t bits = letter->rows[row];
        grown[row] |= bits << 1;
        grown[row + 1] |= bits | bits << 2;
        grown[row + 2] |= bits << 1 | bits << 2;
    }
    for (int32_t row = 0; row < GLYPH_ROWS + 2; row++)
        draw_row(*target, x - scale, y + (row - 1) * scale, grown[row], scale, color);
}

void font_draw(const canvas *target, int32_t x, int32_t y, const char *text,
               const font_style *style)
{
    int32_t scale = style->scale ? style->scale : 1;
    if (style->alignment != FONT_LEFT)
        x -= font_width(text) * scale / (style->alignment == FONT_CENTER ? 2 : 1);

    for (; *text; text = font_next_character(text)) {
        glyph letter = glyph_of(first_character(text));
        if (style->outlined)
            draw_outline(target, x, y, &letter, scale, style->outline_color);
        for (int32_t row = 0; row < GLYPH_ROWS; row++)
            draw_row(*target, x, y + row * scale, letter.rows[row], scale, style->color);
        x += (letter.width + LETTER_SPACING) * scale;
    }
}
