/* Keeps the list of what has been painted. */
#include "engines/city/surface.h"

static bool covers(rectangle outer, rectangle inner)
{
    return rectangle_contains(outer, inner.x, inner.y) &&
           rectangle_contains(outer, inner.x + inner.width - 1, inner.y + inner.height - 1);
}

rectangle surface_mark(const surface *target, rectangle area)
{
    area = surface_clip(target, area);
    dirty_list *dirty = target->dirty;
    if (!dirty || area.height == 0)
        return area;

    /* What stands on a panel is painted right after it, so the last entry is the one to try. */
    if (dirty->count > 0 && covers(dirty->areas[dirty->count - 1], area))
        return area;
    if (dirty->count < MAX_DIRTY_AREAS)
        dirty->areas[dirty->count++] = area;
    else
        *dirty = (dirty_list){1, {{0, 0, target->width, target->height}}};
    return area;
}
