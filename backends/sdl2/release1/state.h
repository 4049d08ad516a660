/* What the files of this folder share. */
#ifndef BACKENDS_SDL2_RELEASE1_STATE_H
#define BACKENDS_SDL2_RELEASE1_STATE_H

#include "backends/layer/layer.h"
#include "backends/sdl2/release1/canvas.h"

#define OPENGL_PIN "opengl"

/* The first window is the only one in the layer's list. */
typedef struct release1_state {
    game_canvas canvas;
    SDL_Renderer *renderer; /* that draws on the canvas, or NULL */
    extent size;            /* of the first window, which its renderer may outlive */
    bool wants_vsync;
    bool is_offscreen; /* the run has OpenGL without a display */
    SDL_atomic_t warned_of_unchecked_screen;
} release1_state;

extern release1_state release1;

static inline game_window *first_window(void)
{
    return layer.windows.count > 0 ? layer.windows.items[0] : NULL;
}

static inline bool is_first_window(const SDL_Window *window)
{
    return first_window() && first_window()->handle == window;
}

/* Tells the run, and once the user, that the game shows a picture which cannot be checked. */
void release1_note_unreadable_picture(rp_system *system);

/* For when the first window and its renderer are gone. */
void release1_clear(void);

/* False where the game names a surface of its own, or draws with OpenGL. */
bool release1_uses_canvas(void);

#endif
