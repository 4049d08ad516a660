/* The one display that a game sees. */
#ifndef BACKENDS_LAYER_DESKTOP_H
#define BACKENDS_LAYER_DESKTOP_H

#include "backends/sdl/viewport.h"

enum { LARGEST_SIDE = 16384 }; /* of it, and of a window: SDL's own limit */
enum { USUAL_DESKTOP_WIDTH = 1024, USUAL_DESKTOP_HEIGHT = 768, REFRESH_RATE_HZ = 60 };
enum { DOTS_PER_INCH = 96 };

/* That of the player's first display, as it was recorded. Without a player it is the usual one. */
extent desktop_size(void);

#endif
