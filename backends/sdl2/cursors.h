/* The game's mouse cursors, which it can have without a display too. */
#ifndef BACKENDS_SDL2_CURSORS_H
#define BACKENDS_SDL2_CURSORS_H

void cursors_forget_all(void);

#endif
