/* Makes textures at the size in pixels at which they are shown, so that none is stretched. */
#include "gui/sdl/textures.h"

#include "backends/sdl/viewport.h"
#include "common/frame.h"
#include "common/hash.h"

#include <math.h>

enum { SAMPLES_ACROSS = 4 }; /* of each pixel of a picture, in each direction */

/* False where the slot is new, and has to be filled. */
static bool look_up(texture_cache *cache, uint64_t key, texture_slot **found)
{
    texture_slot *oldest = &cache->slots[0];
    for (size_t i = 0; i < TEXTURE_SLOTS; i++) {
        *found = &cache->slots[i];
        if ((*found)->key == key) {
            (*found)->used_at = ++cache->lookups;
            return true;
        }
        if ((*found)->used_at < oldest->used_at)
            oldest = *found;
    }
    if (oldest->texture)
        SDL_DestroyTexture(oldest->texture);
    *oldest = (texture_slot){key, ++cache->lookups, NULL};
    *found = oldest;
    return false;
}

static uint64_t key_of(uint64_t subject, int first, int second)
{
    return hash_pair(subject, (uint64_t)first << 32 | (uint64_t)second);
}

static SDL_Surface *new_surface(int width, int height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
}

static uint32_t *pixel_at(const SDL_Surface *surface, int x, int y)
{
    return (uint32_t *)surface->pixels + y * surface->w + x;
}

static uint32_t white(float coverage)
{
    return (uint32_t)lroundf(coverage * 255) << 24 | 0xFFFFFF;
}

static SDL_Texture *fill_slot(const texture_cache *cache, texture_slot *slot, SDL_Surface *surface)
{
    slot->texture = surface ? SDL_CreateTextureFromSurface(cache->renderer, surface) : NULL;
    SDL_FreeSurface(surface);
    return slot->texture;
}

SDL_Texture *texture_of_ring(texture_cache *cache, int radius, int thickness)
{
    texture_slot *slot;
    if (look_up(cache, key_of(DRAW_OUTLINE, radius, thickness), &slot))
        return slot->texture;
    SDL_Surface *mask = new_surface(2 * radius, 2 * radius);
    for (int y = 0; mask && y < mask->h; y++) {
        for (int x = 0; x < mask->w; x++) {
            const float depth =
                (float)radius - hypotf((float)(x - radius) + 0.5f, (float)(y - radius) + 0.5f);
            const float hole = thickness < radius ? depth - (float)thickness + 0.5f : 0;
            *pixel_at(mask, x, y) = white(clamped(depth + 0.5f, 0, 1) - clamped(hole, 0, 1));
        }
    }
    return fill_slot(cache, slot, mask);
}

SDL_Texture *texture_of_icon(texture_cache *cache, icon shown, int size)
{
    texture_slot *slot;
    if (look_up(cache, key_of(DRAW_ICON, (int)shown, size), &slot))
        return slot->texture;
    SDL_Surface *mask = new_surface(size, size);
    for (int y = 0; mask && y < size; y++) {
        for (int x = 0; x < size; x++)
            *pixel_at(mask, x, y) = white(icon_coverage(shown, size, x, y));
    }
    return fill_slot(cache, slot, mask);
}

SDL_Texture *texture_of_text(texture_cache *cache, const text_run *run)
{
    texture_slot *slot;
    if (look_up(cache, run->key, &slot))
        return slot->texture;
    return fill_slot(cache, slot,
                     TTF_RenderUTF8_Blended(run->font, run->text, (SDL_Color){255, 255, 255, 255}));
}

/* Averaging samples keeps a small picture smooth, and the pixels of a large one square. */
static void scale_row(const rp_frame *frame, SDL_Surface *scaled, int y)
{
    uint32_t rows[SAMPLES_ACROSS][RP_MAX_FRAME_SIDE];
    for (int i = 0; i < SAMPLES_ACROSS; i++)
        frame_row_to_argb(
            frame, (y * SAMPLES_ACROSS + i) * frame->height / scaled->h / SAMPLES_ACROSS, rows[i]);
    for (int x = 0; x < scaled->w; x++) {
        uint32_t red_and_blue = 0;
        uint32_t green = 0;
        for (int i = 0; i < SAMPLES_ACROSS; i++) {
            const int column = (x * SAMPLES_ACROSS + i) * frame->width / scaled->w / SAMPLES_ACROSS;
            for (int j = 0; j < SAMPLES_ACROSS; j++) {
                red_and_blue += rows[j][column] & 0xFF00FF;
                green += rows[j][column] & 0x00FF00;
            }
        }
        const uint32_t count = SAMPLES_ACROSS * SAMPLES_ACROSS;
        *pixel_at(scaled, x, y) =
            0xFF000000 | (red_and_blue / count & 0xFF00FF) | (green / count & 0x00FF00);
    }
}

SDL_Texture *texture_of_picture(texture_cache *cache, ui_picture shown, int most_width,
                                int most_height)
{
    texture_slot *slot;
    if (look_up(cache, key_of(shown.key, most_width, most_height), &slot))
        return slot->texture;
    const rp_frame *frame = shown.load(shown.user);
    if (!frame)
        return NULL;
    const extent room = {most_width, most_height};
    const viewport fitted = viewport_fit((extent){frame->width, frame->height}, room, room);
    SDL_Surface *scaled = new_surface(fitted.x.length_pixels, fitted.y.length_pixels);
    for (int y = 0; scaled && y < scaled->h; y++)
        scale_row(frame, scaled, y);
    return fill_slot(cache, slot, scaled);
}

void textures_clear(texture_cache *cache)
{
    for (size_t i = 0; i < TEXTURE_SLOTS; i++) {
        if (cache->slots[i].texture)
            SDL_DestroyTexture(cache->slots[i].texture);
        cache->slots[i] = (texture_slot){0};
    }
}
