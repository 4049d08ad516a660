/* What the two SDLs' own calls for renderers have in common. */
#ifndef BACKENDS_LAYER_RENDERER_H
#define BACKENDS_LAYER_RENDERER_H

#include "backends/layer/layer.h"

typedef struct renderer_request {
    /* Has SDL create one just as the game has asked. */
    SDL_Renderer *(*make)(SDL_Window *window, const void *details);
    const void *details;

    const char *driver; /* or NULL */
    uint32_t flags;     /* of renderer_facts */
    int vsync;
} renderer_request;

/* For a window that the layer answers for. */
SDL_Renderer *renderer_create(SDL_Window *window, const renderer_request *request);

void renderer_set_vsync(game_renderer *renderer, int vsync);

/* Ends the iteration with its picture. False where the call is left to SDL. */
bool renderer_present(game_renderer *known);

/* Before the game gets pixels from it. */
void renderer_before_reading(game_renderer *renderer);

/* From now on its calls do not say all that it shows. */
void renderer_check_pixels(game_renderer *renderer);

#endif
