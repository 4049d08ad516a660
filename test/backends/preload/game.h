/* An SDL2 program that knows nothing of Reprise: `game SCENE [ARGUMENT]`. */
#ifndef TEST_BACKENDS_PRELOAD_GAME_H
#define TEST_BACKENDS_PRELOAD_GAME_H

#include "test/support/show.h"

#include <SDL.h>
#include <stdbool.h>

/* Each function may be NULL. */
typedef struct scene {
    const char *name;
    void (*before_sdl)(void);
    void (*start)(void);
    void (*frame)(void);
} scene;

/* Each ends with a scene without a name. */
extern const scene libc_scenes[];
extern const scene sdl_scenes[];

extern SDL_Window *window;
extern const char *argument;

#endif
