/* A clipboard of the game's own, whatever the desktop's holds. */
#ifndef BACKENDS_SDL3_CLIPBOARD_H
#define BACKENDS_SDL3_CLIPBOARD_H

/* Without a call of the game, which may be gone by then. */
void clipboard_forget(void);

#endif
