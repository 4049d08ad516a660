/* Makes the layer's own calls of the table's functions reach SDL, even where the layer is linked
 * into a program whose calls lead to the layer. Every file of the library is compiled with this
 * first. */
#ifndef BACKENDS_LAYER_REAL_H
#define BACKENDS_LAYER_REAL_H

#include "backends/sdl/names.h"

/* NOLINTBEGIN(readability-redundant-declaration): each gets another name for the linker */
#define RP_SDL_VOID(name, ...) extern __typeof__(name) name __asm__("real_" #name);
#define RP_SDL_FUNCTION(type, name, ...) RP_SDL_VOID(name, )
#include <reprise/sdl_functions.h>
#undef RP_SDL_FUNCTION
#undef RP_SDL_VOID
/* NOLINTEND(readability-redundant-declaration) */

#endif
