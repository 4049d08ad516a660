/* A program that uses what SDL3 has and SDL2 has not, and shows what it gets. */
#ifndef TEST_BACKENDS_SDL3_GAME_H
#define TEST_BACKENDS_SDL3_GAME_H

#include "test/support/show.h"

#include <SDL3/SDL.h>

typedef struct scene {
    const char *name;
    void (*play)(void);
} scene;

/* Each ends with an empty one. */
extern const scene drawing_scenes[], machine_scenes[], window_scenes[];

extern SDL_Window *window;
extern SDL_Renderer *renderer;
extern int argument; /* the number after the scene's name, or -1 */

void end_frame(void);

#endif
