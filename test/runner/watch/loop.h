/* The loop of the games in this folder. Their picture never changes, so only state can differ. */
#ifndef TEST_RUNNER_WATCH_LOOP_H
#define TEST_RUNNER_WATCH_LOOP_H

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

/* Whether the environment plants the bug of that name, and this is the frame that it strikes in. */
static inline int has_bug(const char *name, int frame)
{
    const char *bug = getenv("BUG");
    return frame == 10 && bug && strcmp(bug, name) == 0;
}

static inline int run_loop(void (*step)(int frame))
{
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window = SDL_CreateWindow("watched", 0, 0, 16, 16, 0);
    SDL_GetWindowSurface(window);
    for (int frame = 0; !SDL_QuitRequested(); frame++) {
        step(frame);
        SDL_UpdateWindowSurface(window);
    }
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}

#endif
