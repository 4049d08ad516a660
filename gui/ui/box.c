/* The arithmetic of rectangles. */
#include "gui/ui/box.h"

#include <math.h>

box cut_left(box *rest, float width)
{
    const box strip = {rest->x, rest->y, fminf(width, rest->width), rest->height};
    rest->x += strip.width;
    rest->width -= strip.width;
    return strip;
}

box cut_right(box *rest, float width)
{
    width = fminf(width, rest->width);
    rest->width -= width;
    return (box){rest->x + rest->width, rest->y, width, rest->height};
}

box cut_top(box *rest, float height)
{
    const box strip = {rest->x, rest->y, rest->width, fminf(height, rest->height)};
    rest->y += strip.height;
    rest->height -= strip.height;
    return strip;
}

box cut_bottom(box *rest, float height)
{
    height = fminf(height, rest->height);
    rest->height -= height;
    return (box){rest->x, rest->y + rest->height, rest->width, height};
}

box box_inset(box outer, float sideways, float upright)
{
    return box_centred(outer, fmaxf(outer.width - 2 * sideways, 0),
                       fmaxf(outer.height - 2 * upright, 0));
}

box box_centred(box outer, float width, float height)
{
    return (box){outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2, width,
                 height};
}

box box_overlap(box first, box second)
{
    const float left = fmaxf(first.x, second.x);
    const float top = fmaxf(first.y, second.y);
    const float right = fminf(first.x + first.width, second.x + second.width);
    const float bottom = fminf(first.y + first.height, second.y + second.height);
    return (box){left, top, fmaxf(right - left, 0), fmaxf(bottom - top, 0)};
}

bool box_holds(box area, float x, float y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}
