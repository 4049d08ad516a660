/* Events about a window that the layer makes itself. Each SDL has a file of this name in its
 * folder. */
#ifndef BACKENDS_LAYER_WINDOW_EVENTS_H
#define BACKENDS_LAYER_WINDOW_EVENTS_H

#include "backends/layer/layer.h"

/* After a call that has changed the size. It is expected where it is the one that the game named.
 */
void window_events_send_size(game_window *window, bool is_expected);

/* Takes over the text, which is from SDL_malloc() or NULL. */
void window_events_send_drop(Uint32 type, char *text);

#endif
