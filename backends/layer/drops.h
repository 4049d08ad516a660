/* Files and texts that are dropped on a window. */
#ifndef BACKENDS_LAYER_DROPS_H
#define BACKENDS_LAYER_DROPS_H

#include "backends/layer/layer.h"

void drops_gather(rp_system *system, const SDL_DropEvent *event);

void drops_deliver(const rp_event *input);

/* Once all input that is due has been delivered. What arrives together is one drop. */
void drops_complete(void);

#endif
