/* Sorts SDL's events into input, which is recorded, and the program's own, which are not. Each SDL
 * has a file of this name in its folder. */
#ifndef BACKENDS_LAYER_REAL_INPUT_H
#define BACKENDS_LAYER_REAL_INPUT_H

#include "backends/layer/gathering.h"

void real_input_take(gathering *self, const SDL_Event *event);

/* After the last event, once the windows' sizes are known. */
void real_input_finish(const gathering *self);

#endif
