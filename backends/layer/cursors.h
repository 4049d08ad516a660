/* The game's mouse cursors, which it can have without a display too. */
#ifndef BACKENDS_LAYER_CURSORS_H
#define BACKENDS_LAYER_CURSORS_H

#include "backends/sdl/names.h"

/* The game's handle for SDL's own cursor, which may be NULL. The result is NULL for arguments that
 * are not valid, where SDL has set its error. */
SDL_Cursor *cursors_add(bool is_valid, SDL_Cursor *real);

void cursors_forget_all(void);

#endif
