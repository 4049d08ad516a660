/* Writes in the engines' own font, on a dark plate, at a size that suits the picture. */
#include "vm/banner.h"

#include "engines/kit/font.h"

enum { WIDTH_PER_SCALE = 320, SIDE_PADDING = 5, TOP_PADDING = 1 };

#define BANNER_TEXT "DEMO - press any key"
#define PLATE_COLOR 0xff101828U

void banner_draw(uint32_t *pixels, int32_t width, int32_t height)
{
    const canvas target = {pixels, width, height, CANVAS_32_BITS};
    const int32_t scale = 1 + (width - 1) / WIDTH_PER_SCALE;
    const int32_t plate_width = (font_width(BANNER_TEXT) + 2 * SIDE_PADDING) * scale;
    const int32_t top = height * 3 / 4;
    canvas_fill(&target,
                &(shape)BOX((width - plate_width) / 2, top, plate_width,
                            (FONT_HEIGHT + 3 * TOP_PADDING) * scale),
                PLATE_COLOR);
    font_draw(&target, width / 2, top + TOP_PADDING * scale, BANNER_TEXT,
              &(font_style){0xffffffff, FONT_CENTER, .scale = scale});
}
