/* Folds numbers into a digest one by one, so that it is the same in either byte order. It asks SDL
 * only for what the game has set, and never for what SDL has worked out. */
#include "backends/layer/digest.h"

#include "backends/layer/real_drawing.h"
#include "backends/layer/texture.h"
#include "common/hash.h"

#include <math.h>

#define LARGEST_COORDINATE 1e6F

#define ROUGH_COLOUR_BITS 0xc0c0c000U

enum { LOOK_OF_CLEARING = 0 };

/* Adding zero turns -0 into 0. */
static uint64_t bits_of(float number)
{
    uint32_t bits;
    number += 0.0F;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

uint64_t digest_point(uint64_t shape, float x, float y)
{
    return hash_pair(shape, bits_of(x) << 32 | bits_of(y));
}

uint64_t digest_area(uint64_t shape, const SDL_FRect *area)
{
    return area ? digest_point(digest_point(shape, area->x, area->y), area->w, area->h)
                : hash_pair(shape, 0);
}

uint64_t digest_setting(uint64_t shape, uint64_t setting)
{
    return setting ? hash_pair(shape, setting) : shape;
}

static uint64_t digest_extent(uint64_t shape, extent size)
{
    return digest_point(shape, (float)size.width, (float)size.height);
}

static uint64_t digest_texture(uint64_t shape, game_texture *texture)
{
    SDL_ScaleMode scaling = SDL_ScaleModeNearest;
    SDL_GetTextureScaleMode(texture->handle, &scaling);
    shape =
        hash_pair(hash_pair(shape, texture_digest(texture)), real_texture_tint(texture->handle));
    if (texture->palette)
        shape = digest_setting(shape, palette_digest(texture->palette) ^ texture->first_palette);
    shape = digest_setting(shape, texture->colour_space);
    return hash_pair(shape, (uint64_t)scaling << 1 | texture->is_locked);
}

static void note_blend_mode(game_renderer *renderer, SDL_BlendMode mode)
{
    if (!renderer->is_software || !blend_mode_is_custom(mode))
        return;
    renderer->is_inexact = true;
    if (layer.run.drawing.reads_pixels)
        layer_warn_once(&layer.run.drawing.warned_of_blending,
                        "software cannot draw the game's own blend mode: from here on pictures are "
                        "checked by their calls alone, and screenshots may look wrong");
}

static bool is_summary_wanted(void)
{
    return layer.run.system && layer.run.system->drawn.is_wanted;
}

/* A texture's contents and an exact colour may be new in every frame, and would fill all looks. */
static uint64_t look_of(const game_renderer *renderer, shape_kind kind, const game_texture *texture)
{
    if (texture)
        return digest_extent(kind, (extent){texture->copy.width, texture->copy.height});
    const uint64_t colour = kind == SHAPE_TRIANGLES ? 0 : real_drawing_colour(renderer->handle);
    return hash_pair(kind, colour & ROUGH_COLOUR_BITS);
}

static void summarize(uint64_t look, uint64_t shape)
{
    if (!is_summary_wanted())
        return;
    look_total *total = &layer.run.system->drawn.looks[look % LOOK_COUNT];
    total->count++;
    total->digest += (uint32_t)shape;
}

uint64_t digest_begin(game_renderer *renderer, shape_kind kind, game_texture *texture)
{
    const SDL_BlendMode mode = texture ? texture->blend_mode : renderer->blend_mode;
    uint64_t shape = digest_setting(hash_pair(kind, mode), renderer->colour_scale);
    if (kind == SHAPE_LINES || kind == SHAPE_OUTLINE)
        shape = hash_pair(shape, (uint64_t)renderer->line_method);
    note_blend_mode(renderer, mode);
    if (is_summary_wanted())
        renderer->look = look_of(renderer, kind, texture);
    if (texture)
        return digest_texture(shape, texture);
    return kind == SHAPE_TRIANGLES ? shape
                                   : hash_pair(shape, real_drawing_colour(renderer->handle));
}

uint64_t digest_begin_copy(game_renderer *renderer, game_texture *texture, const SDL_FRect *from)
{
    const uint64_t shape = digest_begin(renderer, SHAPE_COPY, texture);
    if (is_summary_wanted())
        renderer->look = digest_area(renderer->look, from);
    return digest_area(shape, from);
}

/* Only where the renderer's coordinates are game pixels. */
static bool is_excluded(const game_renderer *renderer, const SDL_FRect *bounds)
{
    const render_view *view = &renderer->window_view;
    if (!bounds || renderer->target || view->scale || view->viewport ||
        !(bounds->w > 0 && bounds->h > 0 &&
          fabsf(bounds->x) + fabsf(bounds->y) + bounds->w + bounds->h < LARGEST_COORDINATE))
        return false;
    const int32_t left = (int32_t)SDL_floorf(bounds->x);
    const int32_t top = (int32_t)SDL_floorf(bounds->y);
    return rp_is_excluded(layer.run.system,
                          &(rectangle){left, top, (int32_t)SDL_ceilf(bounds->x + bounds->w) - left,
                                       (int32_t)SDL_ceilf(bounds->y + bounds->h) - top});
}

static uint64_t *target_digest(game_renderer *renderer)
{
    return renderer->target ? &renderer->target->digest : &renderer->digest;
}

void digest_add(game_renderer *renderer, uint64_t shape, const SDL_FRect *bounds)
{
    if (is_excluded(renderer, bounds))
        return;
    const render_view *view = current_view(renderer);
    if (view->logical_size.width)
        shape = hash_pair(digest_extent(shape, view->logical_size),
                          (uint64_t)view->stretches << 2 | (uint64_t)view->overscans << 1 |
                              view->has_integer_scale);
    shape = hash_pair(hash_pair(hash_pair(shape, view->scale), view->viewport), view->clip);
    *target_digest(renderer) = hash_pair(*target_digest(renderer), shape);
    summarize(renderer->look, shape);
}

/* A window has no use for alpha. */
void digest_clear(game_renderer *renderer)
{
    uint64_t colour = real_drawing_colour(renderer->handle);
    const game_texture *target = renderer->target;
    if (!target)
        colour |= SDL_ALPHA_OPAQUE;
    const uint64_t shape = target ? digest_extent(target->copy.format,
                                                  (extent){target->copy.width, target->copy.height})
                                  : 0;
    *target_digest(renderer) = digest_setting(hash_pair(shape, colour), renderer->colour_scale);
    summarize(LOOK_OF_CLEARING, *target_digest(renderer));
}

uint64_t digest_take(game_renderer *renderer)
{
    const uint64_t digest = digest_extent(renderer->digest, renderer->window->size.pixels);
    renderer->digest = 0;
    return digest_setting(digest, renderer->window->effects.shape);
}
