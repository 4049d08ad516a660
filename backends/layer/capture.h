/* Describes an SDL surface as a frame. */
#ifndef BACKENDS_LAYER_CAPTURE_H
#define BACKENDS_LAYER_CAPTURE_H

#include <reprise/sdl.h>

typedef struct captured_surface {
    rp_frame frame;
    uint32_t palette[RP_PALETTE_SIZE];
    SDL_Surface *converted; /* or NULL */
} captured_surface;

/* The surface may have any format. False where it cannot be read, which fails the run. */
bool capture_begin(captured_surface *self, rp_system *system, SDL_Surface *surface);
void capture_end(captured_surface *self);

#endif
