/* Adds a copy of a texture to a renderer's digest, in whichever form an SDL has that call. */
#ifndef BACKENDS_LAYER_RENDER_COPIES_H
#define BACKENDS_LAYER_RENDER_COPIES_H

#include "backends/layer/layer.h"

typedef struct copy_call {
    const SDL_FRect *from;
    const SDL_FRect *to;
    double angle;
    const SDL_FPoint *centre;
    SDL_RendererFlip flip;
} copy_call;

/* True where the call has to reach SDL. */
bool copies_add(SDL_Renderer *renderer, SDL_Texture *handle, copy_call copy);

/* The part that a call copies. NULL is the whole texture. */
SDL_FRect copies_source(const game_texture *texture, const SDL_FRect *from);

#endif
