/* Ends an iteration with a window's picture, however that was drawn. */
#ifndef BACKENDS_LAYER_PRESENT_H
#define BACKENDS_LAYER_PRESENT_H

#include "backends/layer/layer.h"

/* False where a fast replay or a seek leaves this picture out of the real window. */
bool present_is_worth_showing(void);

/* Vsync, on the virtual clock. */
void present_wait_for_refresh(rp_system *system);

/* The window's `shown`, at this size: black if it had another. NULL where the run has failed. */
SDL_Surface *present_shown(game_window *window, extent size);

/* Copies an area, as far as both have it, whatever the surfaces' settings. */
void present_copy(const SDL_Surface *from, SDL_Surface *to, SDL_Rect area);

typedef struct window_picture {
    screen_origin origin;
    uint64_t calls;
    bool is_drawn;   /* the window's `shown` holds it */
    bool is_inexact; /* but not as a graphics card would draw it */
    bool has_opengl; /* that has drawn it */
} window_picture;

void present_window(rp_system *system, game_window *window, window_picture made);

#endif
