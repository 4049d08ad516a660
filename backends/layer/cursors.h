/* The game's mouse cursors, which it can have without a display too. */
#ifndef BACKENDS_LAYER_CURSORS_H
#define BACKENDS_LAYER_CURSORS_H

void cursors_forget_all(void);

#endif
