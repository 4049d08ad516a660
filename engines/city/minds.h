/* What walkers and drivers do about their goals. */
#ifndef ENGINES_CITY_MINDS_H
#define ENGINES_CITY_MINDS_H

#include "engines/city/world.h"

/* Steers a walker or a car that the player does not, for one step. */
void mind_think(world *city, actor *self, fixed step_s);

#endif
