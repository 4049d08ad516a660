/* The one run behind the drop-in calls. SDL's calls carry no handle, which forces each file of this
 * folder to keep its part of the run in a static variable. */
#ifndef BACKENDS_SDL2_RUN_H
#define BACKENDS_SDL2_RUN_H

#include <reprise/sdl.h>

/* The system that a drop-in call works on. NULL where the call goes straight to SDL: in a plain
 * run, outside a run, and on another thread. */
rp_system *hooked_system(void);

/* True where a run is open and is not plain, on any thread. */
bool run_is_hooked(void);

/* The same on the game's thread alone, without a warning on others. */
bool run_is_on_this_thread(void);

/* These stand around each call of one of the game's callbacks. */
void run_enter_game(void);
void run_leave_game(void);

/* For the preload, which must tell the game's calls of SDL from those of this library. */
typedef void callback_watcher(bool enters_game);
void rp_sdl_watch_callbacks(callback_watcher *watcher);

/* Tells the user something, unless `told` says that they know. */
void run_warn_once(SDL_atomic_t *told, const char *message);

#endif
