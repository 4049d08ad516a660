/* For a further way to create a texture, which only SDL3 has. */
#ifndef BACKENDS_LAYER_TEXTURE_CALLS_H
#define BACKENDS_LAYER_TEXTURE_CALLS_H

#include "backends/layer/layer.h"

/* Follows what is put into SDL's new texture, which may be NULL. The shape has a format and a size.
 * Returns the handle, or NULL where memory has run out. */
SDL_Texture *texture_follow(game_renderer *renderer, SDL_Texture *handle, texture_access access,
                            texture_copy shape);

#endif
