/* What stands between an event and the queue: ignored types, the game's filter and its watchers. */
#ifndef BACKENDS_SDL2_FILTERS_H
#define BACKENDS_SDL2_FILTERS_H

#include <SDL.h>

/* Adds an event to the queue as SDL_PushEvent() does: 1, or 0 where it was dropped, or -1 where
 * memory ran out. */
int filters_push(SDL_Event *event);

/* The same for input, which is dropped where the game ignores its type. */
int filters_push_input(SDL_Event *event);

void filters_forget(void);

#endif
