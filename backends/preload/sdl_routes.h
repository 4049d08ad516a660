/* The way from each function of an SDL's table to dispatch.h, however the game has found it. */
#ifndef BACKENDS_PRELOAD_SDL_ROUTES_H
#define BACKENDS_PRELOAD_SDL_ROUTES_H

#include "backends/preload/dispatch.h"

#include <stddef.h>
#include <string.h>

typedef struct sdl_function {
    route *way;
    any_function *routed; /* has the type of SDL's function, and takes that way */
} sdl_function;

typedef struct sdl_routes {
    const char *library;
    const sdl_function *functions;
    size_t count;
    const import_replacement *renamed; /* leads each rp_SDL_ name to the way of SDL's own */
} sdl_routes;

/* A build without SDL3 lacks the second. */
extern const sdl_routes sdl2_routes, sdl3_routes;

/* NULL where the table has no such row. */
static inline const sdl_function *sdl_function_named(const sdl_routes *routes, const char *name)
{
    for (size_t i = 0; i < routes->count; i++) {
        if (strcmp(routes->functions[i].way->name, name) == 0)
            return &routes->functions[i];
    }
    return NULL;
}

#endif
