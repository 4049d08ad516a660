/* Draws the terrain as it is seen from one place: sky, mountains, and their image in the water. */
#ifndef ENGINES_DEMO_VISTA_H
#define ENGINES_DEMO_VISTA_H

#include "engines/demo/terrain.h"

typedef struct viewpoint {
    uint32_t x, y;
    int32_t height;   /* above the water, and more than 0 */
    uint32_t heading; /* 0 looks along y, and a quarter turn along x */
    int32_t sun_rows; /* how far the sun stands above the horizon */
    int32_t haze;     /* FULL is the usual amount */
    uint32_t age;     /* moves the ripples */
} viewpoint;

void vista_draw(const terrain *land, const viewpoint *eye, picture *out);

#endif
