/* The display and the keyboard layout as release 1 has them. */
#ifndef BACKENDS_SDL2_RELEASE1_DESKTOP_H
#define BACKENDS_SDL2_RELEASE1_DESKTOP_H

#include "backends/layer/layer.h"

void release1_add_desktop(older_rules *rules);

#endif
