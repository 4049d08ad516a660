/* The queue of SDL events that the game reads, in place of SDL's own. Any thread may use it. */
#ifndef BACKENDS_SDL2_QUEUE_H
#define BACKENDS_SDL2_QUEUE_H

#include <SDL.h>
#include <stdbool.h>

/* False where memory ran out. */
bool queue_add(const SDL_Event *event);

/* Finds the first `count` events of the types, copies them unless `events` is NULL, and removes
 * them if asked to. Returns how many it found. */
int queue_find(SDL_Event *events, int count, bool removes, Uint32 lowest_type, Uint32 highest_type);

void queue_clear(void);

#endif
