/* Writes in the engines' own font, at a size that suits the picture. */
#include "vm/banner.h"

#include "engines/kit/font.h"

enum { WIDTH_PER_SCALE = 320 };

void banner_draw(uint32_t *pixels, int32_t width, int32_t height)
{
    const font_style style = {0xffffffff, FONT_CENTER, .scale = 1 + (width - 1) / WIDTH_PER_SCALE,
                              .outlined = true, .outline_color = 0xff000000};
    font_draw(&(canvas){pixels, width, height, CANVAS_32_BITS}, width / 2, height * 4 / 5,
              "DEMO - press any key", &style);
}
