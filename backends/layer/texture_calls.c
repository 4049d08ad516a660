/* Creates textures, and follows what is put into them. SDL gets the pixels only where it draws. */
#include "backends/layer/texture_calls.h"

#include "backends/layer/digest.h"
#include "backends/layer/renderer.h"
#include "backends/layer/surfaces.h"
#include "backends/layer/texture.h"
#include "common/hash.h"

static sdl_status run_out_of_memory(void)
{
    rp_fail(layer.run.system, RP_BAD_FILE, "out of memory");
    return SDL_OutOfMemory();
}

void texture_destroy(SDL_Texture *texture)
{
    texture_forget(texture_of(texture));
    SDL_DestroyTexture(texture);
}

/* SDL3 has a texture with alpha blend from the start. */
game_texture *texture_adopt(game_renderer *renderer, SDL_Texture *handle, texture_access access,
                            texture_copy shape)
{
    if (!handle)
        return NULL;
    game_texture made = {handle, renderer, access, .copy = shape};
    if (IS_SDL3)
        SDL_GetTextureBlendMode(handle, &made.blend_mode);
    game_texture *texture = texture_add(&made);
    if (!texture) {
        SDL_DestroyTexture(handle);
        run_out_of_memory();
    }
    return texture;
}

static game_texture *create(SDL_Renderer *handle, pixel_format format, texture_access access,
                            extent size)
{
    game_renderer *renderer = renderer_of(handle);
    if (!format)
        format = renderer->info.formats[0];
    if (size.width > renderer->info.largest_texture.width ||
        size.height > renderer->info.largest_texture.height) {
        SDL_SetError("A texture has at most %d by %d pixels", renderer->info.largest_texture.width,
                     renderer->info.largest_texture.height);
        return NULL;
    }
    return texture_adopt(renderer,
                         SDL_CreateTexture(handle, format, access, size.width, size.height), access,
                         (texture_copy){format, size.width, size.height, .pixels = NULL});
}

/* A target starts out as its shape alone, and so takes no memory of ours. */
SDL_Texture *texture_start_empty(game_texture *texture)
{
    if (!texture)
        return NULL;
    texture_copy *copy = &texture->copy;
    texture->digest = texture_shape_digest(copy->format, copy->width, copy->height);
    if (texture->access != SDL_TEXTUREACCESS_TARGET && !texture_copy_open(copy)) {
        texture_destroy(texture->handle);
        run_out_of_memory();
        return NULL;
    }
    return texture->handle;
}

SDL_Texture *our_SDL_CreateTexture(SDL_Renderer *renderer, pixel_format format,
                                   texture_access access, int width, int height)
{
    if (!texture_copy_knows(format)) {
        renderer_check_pixels(renderer_of(renderer));
        return SDL_CreateTexture(renderer, format, access, width, height);
    }
    return texture_start_empty(create(renderer, format, access, (extent){width, height}));
}

/* ---- From a surface: SDL would choose the format by the real renderer, which a replay lacks ----
 */

static bool has_transparency(SDL_Surface *surface)
{
    const SDL_Palette *palette = surface_palette(surface);
    bool found = SDL_ISPIXELFORMAT_ALPHA(surface_format(surface)) || SDL_HasColorKey(surface);
    for (int i = 0; palette && i < palette->ncolors; i++)
        found |= palette->colors[i].a != SDL_ALPHA_OPAQUE;
    return found;
}

static pixel_format choose_format(const renderer_facts *info, SDL_Surface *surface)
{
    const bool needs_alpha = has_transparency(surface);
    pixel_format chosen = SDL_PIXELFORMAT_UNKNOWN;
    for (size_t i = 0; i < info->format_count; i++) {
        const pixel_format format = info->formats[i];
        const bool fits = !SDL_ISPIXELFORMAT_FOURCC(format) && !SDL_ISPIXELFORMAT_INDEXED(format) &&
                          !!SDL_ISPIXELFORMAT_ALPHA(format) == needs_alpha;
        if (fits && (!chosen || format == surface_format(surface)))
            chosen = format;
    }
    return chosen;
}

static bool upload_surface(const game_texture *texture, SDL_Surface *surface)
{
    const bool is_ready = surface_format(surface) == texture->copy.format &&
                          !SDL_HasColorKey(surface) && !SDL_MUSTLOCK(surface);
    SDL_Surface *converted = is_ready ? surface : surface_convert(surface, texture->copy.format);
    if (!converted)
        return false;
    SDL_LockSurface(converted);
    SDL_UpdateTexture(texture->handle, NULL, converted->pixels, converted->pitch);
    SDL_UnlockSurface(converted);
    if (!is_ready)
        SDL_FreeSurface(converted);
    return true;
}

static void take_settings(SDL_Texture *texture, SDL_Surface *surface)
{
    SDL_Color tint;
    SDL_BlendMode mode = SDL_BLENDMODE_BLEND;
    SDL_GetSurfaceColorMod(surface, &tint.r, &tint.g, &tint.b);
    SDL_GetSurfaceAlphaMod(surface, &tint.a);
    if (!SDL_HasColorKey(surface))
        SDL_GetSurfaceBlendMode(surface, &mode);
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    our_SDL_SetTextureBlendMode(texture, mode);
}

/* Such a texture is hardly ever changed, so it gets no copy. */
SDL_Texture *texture_from_surface(SDL_Renderer *renderer, SDL_Surface *surface)
{
    if (!surface)
        return SDL_CreateTextureFromSurface(renderer, surface);
    game_texture *texture = create(renderer, choose_format(&renderer_of(renderer)->info, surface),
                                   SDL_TEXTUREACCESS_STATIC, (extent){surface->w, surface->h});
    if (!texture)
        return NULL;
    texture->digest = texture_copy_digest_of(surface);
    take_settings(texture->handle, surface);
    if (!layer.run.drawing.draws || upload_surface(texture, surface))
        return texture->handle;
    texture_destroy(texture->handle);
    return NULL;
}

/* ---- Blending ---- */

sdl_status our_SDL_SetTextureBlendMode(SDL_Texture *texture, SDL_BlendMode mode)
{
    game_texture *known = texture_of(texture);
    if (!renderer_has_blend_mode(known->renderer, mode))
        return SDL_Unsupported();
    known->blend_mode = mode;
    if (SDL_SetTextureBlendMode(texture, mode) != STATUS_OK)
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return STATUS_OK;
}

sdl_status our_SDL_GetTextureBlendMode(SDL_Texture *texture, SDL_BlendMode *mode)
{
    if (mode)
        *mode = texture_of(texture)->blend_mode;
    return STATUS_OK;
}

/* ---- Updates ---- */

/* False where nothing of it lies in the texture. */
static bool clip(const game_texture *texture, const SDL_Rect *area, SDL_Rect *clipped)
{
    const SDL_Rect whole = {0, 0, texture->copy.width, texture->copy.height};
    return SDL_IntersectRect(area ? area : &whole, &whole, clipped);
}

/* Without a copy, what is left of the old contents is known only by their digest. */
static void note_update(game_texture *texture, SDL_Rect area, const texture_source *source)
{
    if (texture->copy.pixels) {
        texture_copy_write(&texture->copy, area, source);
        return;
    }
    texture_copy piece = {texture->copy.format, area.w, area.h, .pixels = NULL};
    if (!texture_copy_open(&piece)) {
        run_out_of_memory();
        return;
    }
    texture_copy_write(&piece, (SDL_Rect){0, 0, area.w, area.h}, source);
    const uint64_t digest = texture_copy_digest(&piece);
    const bool is_whole = area.w == texture->copy.width && area.h == texture->copy.height;
    texture->digest = is_whole ? digest
                               : hash_pair(hash_pair(texture->digest, digest),
                                           (uint64_t)area.x << 32 | (uint64_t)area.y);
    texture_copy_close(&piece);
}

sdl_status our_SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *area, const void *pixels,
                                 int pitch)
{
    game_texture *known = texture_of(texture);
    SDL_Rect clipped;
    const bool is_valid = pixels && pitch && clip(known, area, &clipped);
    if (is_valid) {
        const texture_source source = texture_copy_source(&known->copy, pixels, pitch, clipped.h);
        note_update(known, clipped, &source);
    }
    return reaches_sdl(is_valid) ? SDL_UpdateTexture(texture, area, pixels, pitch) : STATUS_OK;
}

sdl_status our_SDL_UpdateYUVTexture(SDL_Texture *texture, const SDL_Rect *area, const Uint8 *y,
                                    int y_pitch, const Uint8 *u, int u_pitch, const Uint8 *v,
                                    int v_pitch)
{
    game_texture *known = texture_of(texture);
    const pixel_format format = known->copy.format;
    SDL_Rect clipped;
    const bool is_valid = y && y_pitch && u && u_pitch && v && v_pitch &&
                          clip(known, area, &clipped) &&
                          (format == SDL_PIXELFORMAT_IYUV || format == SDL_PIXELFORMAT_YV12);
    if (is_valid && format == SDL_PIXELFORMAT_IYUV)
        note_update(known, clipped, &(texture_source){{y, u, v}, {y_pitch, u_pitch, v_pitch}});
    else if (is_valid)
        note_update(known, clipped, &(texture_source){{y, v, u}, {y_pitch, v_pitch, u_pitch}});
    return reaches_sdl(is_valid)
               ? SDL_UpdateYUVTexture(texture, area, y, y_pitch, u, u_pitch, v, v_pitch)
               : STATUS_OK;
}

sdl_status our_SDL_UpdateNVTexture(SDL_Texture *texture, const SDL_Rect *area, const Uint8 *y,
                                   int y_pitch, const Uint8 *uv, int uv_pitch)
{
    game_texture *known = texture_of(texture);
    const pixel_format format = known->copy.format;
    SDL_Rect clipped;
    const bool is_valid = y && y_pitch && uv && uv_pitch && clip(known, area, &clipped) &&
                          (format == SDL_PIXELFORMAT_NV12 || format == SDL_PIXELFORMAT_NV21);
    if (is_valid)
        note_update(known, clipped, &(texture_source){{y, uv}, {y_pitch, uv_pitch}});
    return reaches_sdl(is_valid) ? SDL_UpdateNVTexture(texture, area, y, y_pitch, uv, uv_pitch)
                                 : STATUS_OK;
}

/* ---- Locks: SDL's own memory may hold anything, while the copy holds what was there ---- */

sdl_status our_SDL_LockTexture(SDL_Texture *texture, const SDL_Rect *area, void **pixels,
                               int *pitch)
{
    game_texture *known = texture_of(texture);
    if (known->access != SDL_TEXTUREACCESS_STREAMING)
        return SDL_LockTexture(texture, area, pixels, pitch); /* which refuses it */
    SDL_Rect clipped;
    if (!clip(known, area, &clipped))
        clipped = (SDL_Rect){0};
    if (texture_copy_is_planar(&known->copy) &&
        (clipped.w != known->copy.width || clipped.h != known->copy.height))
        return SDL_SetError("A texture with several planes can only be locked as a whole");
    known->is_locked = true;
    known->locked = clipped;
    *pixels = texture_copy_touch(&known->copy, clipped);
    *pitch = known->copy.pitch;
    return STATUS_OK;
}

sdl_status our_SDL_LockTextureToSurface(SDL_Texture *texture, const SDL_Rect *area,
                                        SDL_Surface **surface)
{
    game_texture *known = texture_of(texture);
    void *pixels = NULL;
    int pitch = 0;
    if (!surface || our_SDL_LockTexture(texture, area, &pixels, &pitch) != STATUS_OK)
        return STATUS_FAILED;
    SDL_FreeSurface(known->locked_surface);
    *surface = known->locked_surface =
        surface_create_over(pixels, pitch, known->locked.w, known->locked.h, known->copy.format);
    if (*surface && known->palette)
        SDL_SetSurfacePalette(*surface, known->palette);
    return *surface ? STATUS_OK : STATUS_FAILED;
}

/* Some games keep the pointer, write to it at any time, and unlock again. So the area stays. */
void our_SDL_UnlockTexture(SDL_Texture *texture)
{
    game_texture *known = texture_of(texture);
    SDL_FreeSurface(known->locked_surface);
    known->locked_surface = NULL;
    known->is_locked = false;
    if (SDL_RectEmpty(&known->locked))
        return;
    const void *pixels = texture_copy_touch(&known->copy, known->locked);
    if (layer.run.drawing.draws)
        SDL_UpdateTexture(texture, &known->locked, pixels, known->copy.pitch);
}
