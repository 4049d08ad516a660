/* An SDL program that knows nothing of Reprise, and draws with a renderer: `painter SCENE
 * [WORD...]`. The words choose among a scene's variants, and one like `x=4` gives a number. */
#ifndef TEST_BACKENDS_PICTURES_PAINTER_H
#define TEST_BACKENDS_PICTURES_PAINTER_H

#include "test/support/either_sdl.h"

enum { WIDTH = 96, HEIGHT = 64 };

/* Either function may be NULL. The window is cleared before a frame, and presented after it. */
typedef struct scene {
    const char *name;
    void (*start)(void);
    void (*draw)(int frame);
} scene;

/* Each ends with a scene without a name. */
extern const scene call_scenes[], texture_scenes[], window_scenes[];

extern SDL_Window *window;
extern SDL_Renderer *renderer;

bool has(const char *word);
int number(const char *name, int fallback);

void fill(SDL_Rect area, Uint32 colour);

/* A surface of 16 by 16 pixels in ARGB8888, no two of them alike. */
SDL_Surface *pattern(Uint32 seed);

/* Prints a line, unless it is the same as the last. */
void say(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
