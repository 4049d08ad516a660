/* Input, with the mouse on the pixels of the canvas. */
#ifndef BACKENDS_SDL2_RELEASE1_INPUT_H
#define BACKENDS_SDL2_RELEASE1_INPUT_H

#include "backends/layer/layer.h"

void release1_add_input(older_rules *rules);

#endif
