/* A program that asks SDL questions, and shows the answers. It runs with Reprise and without. */
#ifndef TEST_BACKENDS_INPUT_ASKER_H
#define TEST_BACKENDS_INPUT_ASKER_H

#include "test/support/show.h"

#include <SDL.h>
#include <stdbool.h>

typedef struct scene {
    const char *name;
    void (*play)(void);
} scene;

/* Each ends with an empty one. */
extern const scene call_scenes[], desktop_scenes[], device_scenes[];

extern SDL_Window *window;
extern const char *argument; /* the one after the scene's name, or NULL */

/* Shows an expression with its value. */
#define ASK(expression) show("%s = %lld", #expression, (long long)(expression))

/* Starts SDL's video and these subsystems, and opens the window. */
void start(Uint32 subsystems);
void end_frame(void);

#endif
