/* The lists that SDL3 hands to a game. */
#ifndef BACKENDS_SDL3_LISTS_H
#define BACKENDS_SDL3_LISTS_H

#include "backends/sdl/names.h"

/* A copy with a zero item after it, for the game to free. It sets `*told`, which may be NULL. */
static inline void *list_for_game(const void *items, size_t count, size_t item_size, int *told)
{
    void *list = SDL_calloc(count + 1, item_size);
    if (list && count > 0)
        SDL_memcpy(list, items, count * item_size);
    if (told)
        *told = list ? (int)count : 0;
    return list;
}

/* The same as a list of pointers, which has the items behind it. */
static inline void *pointers_for_game(const void *items, size_t count, size_t item_size, int *told)
{
    void **list = SDL_calloc(1, (count + 1) * sizeof *list + count * item_size);
    for (size_t i = 0; list && i < count; i++)
        list[i] = SDL_memcpy((char *)(list + count + 1) + i * item_size,
                             (const char *)items + i * item_size, item_size);
    if (told)
        *told = list ? (int)count : 0;
    return list;
}

#endif
