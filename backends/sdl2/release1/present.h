/* The ways in which a game shows a picture: a renderer, the window's surface, and OpenGL. */
#ifndef BACKENDS_SDL2_RELEASE1_PRESENT_H
#define BACKENDS_SDL2_RELEASE1_PRESENT_H

#include "backends/layer/layer.h"

void release1_add_present(older_rules *rules);

#endif
