/* The modes of the one display, which have the recorded sizes. */
#ifndef BACKENDS_LAYER_DISPLAY_MODES_H
#define BACKENDS_LAYER_DISPLAY_MODES_H

#include "backends/layer/layer.h"

const mode_list *display_modes(void);

/* The last of that list that is large enough, or zero. */
extent display_closest_size(extent wanted);

extent display_current_size(void);

#endif
