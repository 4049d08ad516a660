/* What the preload does for SDL3 alone. */
#ifndef BACKENDS_PRELOAD_SDL3_H
#define BACKENDS_PRELOAD_SDL3_H

#include "backends/preload/sdl_routes.h"

#include "config.h"

typedef struct sdl3_support {
    const sdl_routes *routes;

    /* For the functions that no row stands for: in the table that the shared SDL3 has filled, and
     * in a game that has gained the hooks. */
    void (*fill_special_slots)(any_function **slots);
    const import_replacement *special_hooks;
} sdl3_support;

#ifdef HAVE_SDL3
extern const sdl3_support sdl3;
#else
static const sdl3_support sdl3 = {0};
#endif

#endif
