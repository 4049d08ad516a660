/* What a game is told of its renderer: the answer of the one that it was recorded with. */
#ifndef BACKENDS_LAYER_RENDERER_INFO_H
#define BACKENDS_LAYER_RENDERER_INFO_H

#include "backends/layer/layer.h"

/* Fills in `info`. `made->handle` is the real renderer, or NULL where SDL has refused
 * it. False where the game is to be refused too. */
bool renderer_info_settle(game_renderer *made, Uint32 asked_flags);

#endif
