/* One frame of the world, however long it has lasted. */
#ifndef ENGINES_CITY_UPDATE_H
#define ENGINES_CITY_UPDATE_H

#include "engines/city/world.h"

/* What the player asks for. */
typedef struct wishes {
    int32_t right, down; /* from -1 to 1 */
    bool action;         /* the gun, or the handbrake */
    bool door;           /* get in, or out */
} wishes;

void world_update(world *city, wishes wanted, uint32_t elapsed_us);

#endif
