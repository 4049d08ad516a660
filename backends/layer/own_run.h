/* What a run needs in only one of the SDLs. Each has a file of this name in its folder. */
#ifndef BACKENDS_LAYER_OWN_RUN_H
#define BACKENDS_LAYER_OWN_RUN_H

#include <reprise/system.h>

/* Why a run cannot have these rules, or NULL. */
const char *own_run_objection(uint32_t rules);

/* As a run that is not plain opens, once its rules are known. */
void own_run_open(rp_system *system);

/* After any run has closed. */
void own_run_close(void);

#endif
