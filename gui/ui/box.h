/* Rectangles in points, and layout by cutting pieces off them. */
#ifndef GUI_UI_BOX_H
#define GUI_UI_BOX_H

#include <stdbool.h>

typedef struct box {
    float x, y, width, height;
} box;

/* Each takes a strip off one side of `rest`, and returns it. A strip is never more than is left. */
box cut_left(box *rest, float width);
box cut_right(box *rest, float width);
box cut_top(box *rest, float height);
box cut_bottom(box *rest, float height);

box box_inset(box outer, float sideways, float upright);
box box_centred(box outer, float width, float height);
box box_overlap(box first, box second);
bool box_holds(box area, float x, float y);

static inline float clamped(float value, float low, float high)
{
    const float at_most = value > high ? high : value;
    return at_most < low ? low : at_most;
}

#endif
