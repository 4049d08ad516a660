/* The lists of the game's renderers and of their textures. */
#ifndef BACKENDS_LAYER_TEXTURE_H
#define BACKENDS_LAYER_TEXTURE_H

#include "backends/layer/layer.h"

/* Each is NULL for one that the layer does not answer for. */
game_renderer *renderer_of(const SDL_Renderer *handle);
game_texture *texture_of(const SDL_Texture *handle);

/* NULL too for one of another renderer, which SDL refuses. */
game_texture *texture_for(const game_renderer *renderer, const SDL_Texture *handle);

/* These two copy what they are given into the list. NULL where memory has run out. */
game_renderer *renderer_add(const game_renderer *made);
game_texture *texture_add(const game_texture *made);

/* For what SDL destroys. A renderer's textures go with it. */
void texture_forget(game_texture *texture);
void renderer_forget(game_renderer *renderer);
void renderer_forget_all(void);

/* What the texture holds now. */
uint64_t texture_digest(game_texture *texture);

/* Whether the renderer that the game is told of has this blend mode. */
bool renderer_has_blend_mode(const game_renderer *renderer, SDL_BlendMode mode);
bool blend_mode_is_custom(SDL_BlendMode mode);

#endif
