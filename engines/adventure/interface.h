/* Draws the words: titles, remarks, the inventory's panel and the overlays. */
#ifndef ENGINES_ADVENTURE_INTERFACE_H
#define ENGINES_ADVENTURE_INTERFACE_H

#include "engines/adventure/game.h"
#include "engines/kit/canvas.h"

/* The part of the panel that never changes, and so belongs on a backdrop. */
void interface_draw_empty_panel(const canvas *backdrop);

void interface_draw_intro(const canvas *screen, int32_t ticks);

/* All that lies over the stage after the intro. */
void interface_draw(const canvas *screen, const game *play);

#endif
