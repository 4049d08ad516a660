/* Whether a run's renderers draw, or only have their calls checked. */
#ifndef BACKENDS_LAYER_DRAWING_PLAN_H
#define BACKENDS_LAYER_DRAWING_PLAN_H

#include <reprise/system.h>

/* As the run opens. */
void drawing_plan_make(rp_system *system);

/* For a game whose calls are not enough. A replay that draws nothing is started again. */
void drawing_plan_insist(void);

#endif
