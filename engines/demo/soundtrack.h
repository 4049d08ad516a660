/* The show's tune. A zeroed one stands at its beginning. */
#ifndef ENGINES_DEMO_SOUNDTRACK_H
#define ENGINES_DEMO_SOUNDTRACK_H

#include "engines/kit/mixer.h"

typedef struct soundtrack {
    uint64_t position; /* in frames */
    mixer synth;
} soundtrack;

void soundtrack_render(soundtrack *music, int16_t *samples, size_t frames);
void soundtrack_seek(soundtrack *music, int32_t tick);
void soundtrack_visit(soundtrack *music, rp_state *state);

#endif
