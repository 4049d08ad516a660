/* The queue of SDL events that the game reads, in place of SDL's own. Any thread may use it. */
#ifndef BACKENDS_SDL2_QUEUE_H
#define BACKENDS_SDL2_QUEUE_H

#include <SDL.h>
#include <stdbool.h>

/* Adds an event as SDL_PushEvent() does, past the game's filter and its watchers: 1, or 0 where it
 * was dropped, or -1 where memory ran out. */
int queue_push(SDL_Event *event);

/* The same for input, which is also dropped where the game ignores its type. */
int queue_push_input(SDL_Event *event);

/* Adds an event that no filter sees. False where memory ran out. */
bool queue_add(const SDL_Event *event);

/* Finds the first `count` events of the types, copies them unless `events` is NULL, and removes
 * them if asked to. Returns how many it found. */
int queue_find(SDL_Event *events, int count, bool removes, Uint32 lowest_type, Uint32 highest_type);

void queue_flush(Uint32 lowest_type, Uint32 highest_type);

/* Empties the queue, and frees its memory. */
void queue_clear(void);

#endif
