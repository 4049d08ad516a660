/* The rp_SDL_ functions, which <reprise/sdl.h> declares one by one. */
#ifndef BACKENDS_LAYER_REPLACEMENTS_H
#define BACKENDS_LAYER_REPLACEMENTS_H

#include "common/os/imports.h"

/* Each of them, by the name of SDL's own. */
extern const import_replacement sdl_replacements[];

#endif
