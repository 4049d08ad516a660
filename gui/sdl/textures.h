/* The textures that the painter stamps: masks, text and pictures, kept under keys. */
#ifndef GUI_SDL_TEXTURES_H
#define GUI_SDL_TEXTURES_H

#include "gui/sdl/fonts.h"
#include "gui/ui/ui.h"

enum { TEXTURE_SLOTS = 512 };

typedef struct texture_slot {
    uint64_t key;
    uint64_t used_at; /* in lookups */
    SDL_Texture *texture;
} texture_slot;

/* Set `renderer`, and leave the rest zero. Those least recently used make room for new ones. */
typedef struct texture_cache {
    SDL_Renderer *renderer;
    uint64_t lookups;
    texture_slot slots[TEXTURE_SLOTS];
} texture_cache;

/* Each is valid until the next, and is NULL where it cannot be made. All but a picture are white.
 */
SDL_Texture *texture_of_ring(texture_cache *cache, int radius, int thickness);
SDL_Texture *texture_of_icon(texture_cache *cache, icon shown, int size);
SDL_Texture *texture_of_text(texture_cache *cache, const text_run *run);
SDL_Texture *texture_of_picture(texture_cache *cache, ui_picture shown, int most_width,
                                int most_height);

void textures_clear(texture_cache *cache);

#endif
