/* The first window, whose size is the one that the game gave it. */
#ifndef BACKENDS_SDL2_RELEASE1_WINDOW_H
#define BACKENDS_SDL2_RELEASE1_WINDOW_H

#include "backends/layer/layer.h"

void release1_add_window(older_rules *rules);

#endif
