/* The digest of a renderer's calls: what is drawn where and how. Calls that differ only in their
 * spelling, such as one with whole numbers and one with floats, add the same. */
#ifndef BACKENDS_LAYER_DIGEST_H
#define BACKENDS_LAYER_DIGEST_H

#include "backends/layer/layer.h"

typedef enum shape_kind {
    SHAPE_POINT,
    SHAPE_LINES,
    SHAPE_OUTLINE,
    SHAPE_FILL,
    SHAPE_COPY,
    SHAPE_TRIANGLES,
    SHAPE_TILES, /* the rest are SDL3's alone */
    SHAPE_GRID,
    SHAPE_SHEARED,
    SHAPE_TEXT
} shape_kind;

/* These add to the digest of a shape. */
uint64_t digest_point(uint64_t shape, float x, float y);
uint64_t digest_area(uint64_t shape, const SDL_FRect *area); /* NULL is the whole viewport */

/* For a setting that only SDL3 has. Its default, which is 0, adds nothing. */
uint64_t digest_setting(uint64_t shape, uint64_t setting);

/* Begins a shape with the way it is painted: with a texture, or else with the drawing colour. */
uint64_t digest_begin(game_renderer *renderer, shape_kind kind, game_texture *texture);

/* The same, for a copy of a part of a texture. */
uint64_t digest_begin_copy(game_renderer *renderer, game_texture *texture, const SDL_FRect *from);

/* Adds a shape to the renderer's target, unless it lies wholly in an excluded area. `bounds` may be
 * NULL. */
void digest_add(game_renderer *renderer, uint64_t shape, const SDL_FRect *bounds);

/* Nothing that was drawn before shows any more. */
void digest_clear(game_renderer *renderer);

/* That of the window's picture. The next one begins empty. */
uint64_t digest_take(game_renderer *renderer);

/* A call that draws reaches SDL only where that is to draw, or has an error to give. */
static inline bool reaches_sdl(bool is_valid)
{
    return layer.run.drawing.draws || !is_valid;
}

/* The same for one that draws on the renderer's target. */
static inline bool reaches_target(const game_renderer *renderer, bool is_valid)
{
    return is_valid && renderer->is_undrawn && !renderer->target ? false : reaches_sdl(is_valid);
}

/* For a call that leaves nothing of what its target showed. */
static inline void note_cover(game_renderer *renderer)
{
    renderer->is_stale &= renderer->target || renderer->is_undrawn;
}

static inline SDL_FRect area_in_floats(SDL_Rect area)
{
    return (SDL_FRect){(float)area.x, (float)area.y, (float)area.w, (float)area.h};
}

static inline render_view *current_view(game_renderer *renderer)
{
    return renderer->target ? &renderer->target->view : &renderer->window_view;
}

#endif
