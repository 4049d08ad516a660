/* The word REPRISE, in neon tubes. */
#ifndef ENGINES_DEMO_LOGO_H
#define ENGINES_DEMO_LOGO_H

#include "engines/demo/picture.h"

enum { LOGO_HEIGHT = 100 };

typedef struct logo {
    int32_t distances[LOGO_HEIGHT][PICTURE_WIDTH]; /* to the nearest tube, in 1/16 pixels */
} logo;

void logo_init(logo *self);

/* The tubes light up from left to right as the amount `shown` grows, and flare with `beat`. */
void logo_draw(const logo *self, int32_t shown, int32_t beat, picture *out);

#endif
