/* What the preload calls in the SDL layer besides <reprise/sdl.h>. */
#ifndef BACKENDS_LAYER_RUN_H
#define BACKENDS_LAYER_RUN_H

#include "backends/machine/threads/thread_calls.h"

#include <reprise/sdl.h>

/* Has the watcher called around each of the game's callbacks, so that the preload can tell the
 * game's calls of SDL from those of this library. */
typedef void callback_watcher(bool enters_game);
void rp_sdl_watch_callbacks(callback_watcher *watcher);

/* The preload sees threads start before this library is loaded, so their turns are its to give. */
void rp_sdl_use_threads(const thread_calls *calls);

#endif
