/* The music and the sound effects. */
#ifndef ENGINES_ADVENTURE_SOUND_H
#define ENGINES_ADVENTURE_SOUND_H

#include "engines/kit/mixer.h"

typedef enum effect {
    EFFECT_NONE,
    EFFECT_STEP,
    EFFECT_CLICK,
    EFFECT_TAKE,
    EFFECT_DOOR,
    EFFECT_POUR,
    EFFECT_FLARE,
    EFFECT_HORN
} effect;

/* All zero at the start of the tune. */
typedef struct sound {
    mixer synth;
    uint64_t tune_position;
} sound;

void sound_play(sound *heard, effect kind);
void sound_render(sound *heard, int16_t *samples, size_t frames);
void sound_visit(sound *heard, rp_state *state);

#endif
