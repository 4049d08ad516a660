/* SDL's software renderer draws on the window's surface, and a game may draw on that too. */
#ifndef BACKENDS_LAYER_SHARED_SURFACE_H
#define BACKENDS_LAYER_SHARED_SURFACE_H

#include "backends/layer/layer.h"

/* Whether the game has both, and so takes them for one picture. */
bool surface_is_shared(const game_window *window);

/* After a change of the window's surface, renderer or size. A shared surface then has the pixels
 * that the renderer draws on, and any other has its own. */
void shared_surface_update(game_window *window);

#endif
