/* A picture that is drawn in software, and scaled into a real window. */
#ifndef BACKENDS_SDL2_RELEASE1_CANVAS_H
#define BACKENDS_SDL2_RELEASE1_CANVAS_H

#include "backends/sdl/viewport.h"

#include <SDL.h>
#include <stdbool.h>

/* All zero is no canvas. */
typedef struct game_canvas {
    SDL_Surface *surface;
    SDL_Renderer *display; /* of the real window, from the first time that it is shown */
    SDL_Texture *texture;
} game_canvas;

/* Creates the surface, or gives it another size in place, since a renderer may be drawing on it.
 * False with SDL's error set. A size past the limit also fails the run. */
bool canvas_resize(game_canvas *canvas, extent size);

extent canvas_size(const game_canvas *canvas);

/* Where the canvas lies in the window. */
viewport canvas_viewport(const game_canvas *canvas, SDL_Window *window);

/* Takes the surface's pixels for canvas_draw(). Where it cannot, the window stays as it is. */
void canvas_upload(game_canvas *canvas, SDL_Window *window);
void canvas_draw(const game_canvas *canvas, SDL_Window *window);

/* Must come before SDL destroys the window. The next upload opens the display again. */
void canvas_close_display(game_canvas *canvas);

/* Frees the surface. */
void canvas_clear(game_canvas *canvas);

#endif
