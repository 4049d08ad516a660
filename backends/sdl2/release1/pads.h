/* Pads as release 1 has them. */
#ifndef BACKENDS_SDL2_RELEASE1_PADS_H
#define BACKENDS_SDL2_RELEASE1_PADS_H

#include "backends/layer/layer.h"

void release1_add_pads(older_rules *rules);

#endif
