/* The way from each function of the table to dispatch.h, whichever way the game has found it. */
#ifndef BACKENDS_PRELOAD_SDL2_H
#define BACKENDS_PRELOAD_SDL2_H

#include "backends/preload/dispatch.h"

#include <stddef.h>

typedef struct sdl_function {
    route *way;
    any_function *routed; /* has the type of SDL's function, and takes that way */
} sdl_function;

extern const sdl_function sdl_functions[];
extern const size_t sdl_function_count;

/* Leads each rp_SDL_ name to the way of SDL's own. */
extern const import_replacement renamed_sdl_functions[];

/* NULL where the table has no such row. */
const sdl_function *sdl_function_named(const char *name);

#endif
