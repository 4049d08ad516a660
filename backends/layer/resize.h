/* The size of a window. For a player the desktop decides it, and that is recorded. Any other run
 * gives its real window the size that the game is told, so that SDL's answers are the same. */
#ifndef BACKENDS_LAYER_RESIZE_H
#define BACKENDS_LAYER_RESIZE_H

#include "backends/layer/layer.h"

/* After a call that may have changed the size at once: finds out what it is now. */
void resize_settle(game_window *window);

/* The same, and sends the events for a change. It is named where the game has given the size. */
void resize_settle_and_tell(game_window *window, bool is_named);

/* After a call that names no size, but in which the desktop may have changed it. */
void resize_catch_up(game_window *window);

/* True where the user or the desktop has changed the real size since it was last seen. In a replay
 * that is undone instead. */
bool resize_has_come(game_window *window);

/* The pixels that a window would have at another size. */
extent resize_pixels_at(const game_window *window, extent points);

/* For a resize that is input. */
void resize_apply(game_window *window, window_size size);

#endif
