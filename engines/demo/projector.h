/* Puts the picture of a show together: its parts, a flash, a caption and darkened corners. */
#ifndef ENGINES_DEMO_PROJECTOR_H
#define ENGINES_DEMO_PROJECTOR_H

#include "engines/demo/show.h"

typedef struct projector {
    picture layer, screen;
} projector;

/* The frame points into the projector. */
rp_frame projector_draw(projector *self, const show *playing);

#endif
