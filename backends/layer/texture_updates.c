/* Follows what is put into textures. SDL gets the pixels only where it draws. */
#include "backends/layer/digest.h"
#include "backends/layer/surfaces.h"
#include "backends/layer/texture.h"
#include "common/hash.h"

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
        layer_run_out_of_memory();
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
