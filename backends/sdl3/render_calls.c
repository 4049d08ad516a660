/* The calls that draw with a texture or with text in SDL3. */
#include "backends/layer/digest.h"
#include "backends/layer/render_copies.h"
#include "backends/layer/texture.h"
#include "common/hash.h"

/* ---- Copies ---- */

bool our_SDL_RenderTexture(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_FRect *from,
                           const SDL_FRect *to)
{
    return !copies_add(renderer, texture, (copy_call){from, .to = to}) ||
           SDL_RenderTexture(renderer, texture, from, to);
}

bool our_SDL_RenderTextureRotated(SDL_Renderer *renderer, SDL_Texture *texture,
                                  const SDL_FRect *from, const SDL_FRect *to, double angle,
                                  const SDL_FPoint *centre, SDL_FlipMode flip)
{
    return !copies_add(renderer, texture, (copy_call){from, to, angle, centre, flip}) ||
           SDL_RenderTextureRotated(renderer, texture, from, to, angle, centre, flip);
}

typedef struct spread_copy {
    shape_kind kind;
    const SDL_FRect *from, *to;
    uint64_t details;
    bool is_valid;
} spread_copy;

/* True where the call has to reach SDL. */
static bool add_spread(SDL_Renderer *renderer, SDL_Texture *handle, spread_copy copy)
{
    game_renderer *known = renderer_of(renderer);
    game_texture *texture = texture_for(known, handle);
    if (!texture || !copy.is_valid)
        return reaches_sdl(false);
    const SDL_FRect from = copies_source(texture, copy.from);
    const uint64_t shape = digest_area(digest_begin(known, copy.kind, texture), &from);
    digest_add(known, hash_pair(digest_area(shape, copy.to), copy.details), copy.to);
    return reaches_target(known, true);
}

static uint64_t digest_corner(uint64_t shape, const SDL_FPoint *corner)
{
    return corner ? digest_point(shape, corner->x, corner->y) : hash_pair(shape, 1);
}

bool our_SDL_RenderTextureAffine(SDL_Renderer *renderer, SDL_Texture *texture,
                                 const SDL_FRect *from, const SDL_FPoint *origin,
                                 const SDL_FPoint *right, const SDL_FPoint *down)
{
    const uint64_t corners = digest_corner(digest_corner(digest_corner(0, origin), right), down);
    return !add_spread(renderer, texture,
                       (spread_copy){SHAPE_SHEARED, from, NULL, corners, true}) ||
           SDL_RenderTextureAffine(renderer, texture, from, origin, right, down);
}

bool our_SDL_RenderTextureTiled(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_FRect *from,
                                float scale, const SDL_FRect *to)
{
    const spread_copy copy = {SHAPE_TILES, from, to, digest_point(0, scale, 0), scale > 0};
    return !add_spread(renderer, texture, copy) ||
           SDL_RenderTextureTiled(renderer, texture, from, scale, to);
}

/* A scale of 0 stands for 1, and the sides of a grid without tiles are stretched. */
static uint64_t digest_grid(float left, float right, float top, float bottom, float scale,
                            float tile_scale)
{
    return digest_point(digest_point(digest_point(0, left, right), top, bottom),
                        scale > 0 ? scale : 1, tile_scale);
}

bool our_SDL_RenderTexture9Grid(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_FRect *from,
                                float left, float right, float top, float bottom, float scale,
                                const SDL_FRect *to)
{
    const uint64_t grid = digest_grid(left, right, top, bottom, scale, 0);
    return !add_spread(renderer, texture, (spread_copy){SHAPE_GRID, from, to, grid, true}) ||
           SDL_RenderTexture9Grid(renderer, texture, from, left, right, top, bottom, scale, to);
}

/* ---- Text ---- */

bool our_SDL_RenderDebugText(SDL_Renderer *renderer, float x, float y, const char *text)
{
    game_renderer *known = renderer_of(renderer);
    if (text && *text) {
        const uint64_t shape = digest_point(digest_begin(known, SHAPE_TEXT, NULL), x, y);
        const float side = SDL_DEBUG_TEXT_FONT_CHARACTER_SIZE;
        digest_add(known, hash_pair(shape, XXH3_64bits(text, SDL_strlen(text))),
                   &(SDL_FRect){x, y, side * (float)SDL_utf8strlen(text), side});
    }
    return !reaches_target(known, true) || SDL_RenderDebugText(renderer, x, y, text);
}

/* ---- New in SDL 3.4 ---- */

#if SDL_VERSION_ATLEAST(3, 4, 0)
bool our_SDL_RenderTexture9GridTiled(SDL_Renderer *renderer, SDL_Texture *texture,
                                     const SDL_FRect *from, float left, float right, float top,
                                     float bottom, float scale, const SDL_FRect *to,
                                     float tile_scale)
{
    const uint64_t grid = digest_grid(left, right, top, bottom, scale, tile_scale);
    return !add_spread(renderer, texture,
                       (spread_copy){SHAPE_GRID, from, to, grid, tile_scale > 0}) ||
           SDL_RenderTexture9GridTiled(renderer, texture, from, left, right, top, bottom, scale, to,
                                       tile_scale);
}

bool our_SDL_SetRenderTextureAddressMode(SDL_Renderer *renderer, SDL_TextureAddressMode across,
                                         SDL_TextureAddressMode down)
{
    renderer_of(renderer)->wrapping = (uint64_t)(uint32_t)across << 32 | (uint32_t)down;
    return SDL_SetRenderTextureAddressMode(renderer, across, down);
}

#endif
