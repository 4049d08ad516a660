/* The player's keyboard layout, as it was recorded. */
#ifndef BACKENDS_LAYER_KEYBOARD_LAYOUT_H
#define BACKENDS_LAYER_KEYBOARD_LAYOUT_H

/* Warns if the real layout is no longer the one that the game was told. */
void keyboard_layout_check(void);

#endif
