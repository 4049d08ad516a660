/* The music, the motor and the noises of the street. */
#ifndef ENGINES_CITY_SOUND_H
#define ENGINES_CITY_SOUND_H

#include "engines/city/world.h"
#include "engines/kit/tune.h"

extern const tune city_tune;

/* Starts the sounds of the update that has just run. */
void sound_follow(mixer *synth, const world *city);

#endif
