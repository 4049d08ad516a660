/* The things in the rooms, and what comes of using them. */
#ifndef ENGINES_ADVENTURE_STORY_H
#define ENGINES_ADVENTURE_STORY_H

#include "engines/adventure/sound.h"
#include "engines/adventure/world.h"

typedef struct outcome {
    const char *remark; /* or NULL */
    effect noise;
} outcome;

/* The thing at a place in the present room, or NONE. */
int32_t story_thing_at(const world *now, point place);

const char *story_thing_name(int32_t thing);
const char *story_thing_description(int32_t thing);

/* Sends the player on an errand to a thing. An animal stops and waits. */
void story_approach(world *now, int32_t thing);

/* Ends the errand: uses its thing, with the item in hand if there is one. */
outcome story_finish_errand(world *now);

#endif
