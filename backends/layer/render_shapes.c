/* The calls that draw with the drawing colour. Each adds its shapes to the digest. */
#include "backends/layer/render_shapes.h"

#include "backends/layer/texture.h"

sdl_status our_SDL_RenderClear(SDL_Renderer *renderer)
{
    game_renderer *known = renderer_of(renderer);
    digest_clear(known);
    note_cover(known);
    return reaches_target(known, true) ? SDL_RenderClear(renderer) : STATUS_OK;
}

/* ---- Points and lines, which are of either type ---- */

static SDL_FPoint point_at(point_list points, int index)
{
    return points.exact ? points.exact[index]
                        : (SDL_FPoint){(float)points.whole[index].x, (float)points.whole[index].y};
}

bool shapes_add_points(SDL_Renderer *renderer, point_list points)
{
    game_renderer *known = renderer_of(renderer);
    const uint64_t paint = digest_begin(known, SHAPE_POINT, NULL);
    const bool is_valid = points.whole || points.exact;
    for (int i = 0; is_valid && i < points.count; i++) {
        const SDL_FPoint point = point_at(points, i);
        digest_add(known, digest_point(paint, point.x, point.y),
                   &(SDL_FRect){point.x, point.y, 1, 1});
    }
    return reaches_target(known, is_valid);
}

bool shapes_add_lines(SDL_Renderer *renderer, point_list points)
{
    game_renderer *known = renderer_of(renderer);
    uint64_t shape = digest_begin(known, SHAPE_LINES, NULL);
    const bool is_valid = points.whole || points.exact;
    for (int i = 0; is_valid && i < points.count; i++)
        shape = digest_point(shape, point_at(points, i).x, point_at(points, i).y);
    if (is_valid && points.count > 1)
        digest_add(known, shape, NULL);
    return reaches_target(known, is_valid);
}

sdl_status our_SDL_RenderDrawPointF(SDL_Renderer *renderer, float x, float y)
{
    return our_SDL_RenderDrawPointsF(renderer, &(SDL_FPoint){x, y}, 1);
}

sdl_status our_SDL_RenderDrawPointsF(SDL_Renderer *renderer, const SDL_FPoint *points, int count)
{
    return shapes_add_points(renderer, (point_list){.exact = points, .count = count})
               ? SDL_RenderDrawPointsF(renderer, points, count)
               : STATUS_OK;
}

sdl_status our_SDL_RenderDrawLineF(SDL_Renderer *renderer, float x1, float y1, float x2, float y2)
{
    return our_SDL_RenderDrawLinesF(renderer, (const SDL_FPoint[]){{x1, y1}, {x2, y2}}, 2);
}

sdl_status our_SDL_RenderDrawLinesF(SDL_Renderer *renderer, const SDL_FPoint *points, int count)
{
    return shapes_add_lines(renderer, (point_list){.exact = points, .count = count})
               ? SDL_RenderDrawLinesF(renderer, points, count)
               : STATUS_OK;
}

/* ---- Rectangles ---- */

static const SDL_FRect *area_at(area_list areas, int index, SDL_FRect *room)
{
    if (!areas.whole)
        return areas.exact ? &areas.exact[index] : NULL;
    *room = area_in_floats(areas.whole[index]);
    return room;
}

bool shapes_add_areas(SDL_Renderer *renderer, shape_kind kind, area_list areas)
{
    game_renderer *known = renderer_of(renderer);
    const uint64_t paint = digest_begin(known, kind, NULL);
    for (int i = 0; i < areas.count; i++) {
        SDL_FRect room;
        const SDL_FRect *area = area_at(areas, i, &room);
        digest_add(known, digest_area(paint, area), area);
    }
    return reaches_target(known, true);
}

sdl_status our_SDL_RenderDrawRectF(SDL_Renderer *renderer, const SDL_FRect *area)
{
    return shapes_add_areas(renderer, SHAPE_OUTLINE, (area_list){.exact = area, .count = 1})
               ? SDL_RenderDrawRectF(renderer, area)
               : STATUS_OK;
}

sdl_status our_SDL_RenderDrawRectsF(SDL_Renderer *renderer, const SDL_FRect *areas, int count)
{
    return !areas || shapes_add_areas(renderer, SHAPE_OUTLINE,
                                      (area_list){.exact = areas, .count = count})
               ? SDL_RenderDrawRectsF(renderer, areas, count)
               : STATUS_OK;
}

sdl_status our_SDL_RenderFillRectF(SDL_Renderer *renderer, const SDL_FRect *area)
{
    return shapes_add_areas(renderer, SHAPE_FILL, (area_list){.exact = area, .count = 1})
               ? SDL_RenderFillRectF(renderer, area)
               : STATUS_OK;
}

sdl_status our_SDL_RenderFillRectsF(SDL_Renderer *renderer, const SDL_FRect *areas, int count)
{
    return !areas || shapes_add_areas(renderer, SHAPE_FILL,
                                      (area_list){.exact = areas, .count = count})
               ? SDL_RenderFillRectsF(renderer, areas, count)
               : STATUS_OK;
}
