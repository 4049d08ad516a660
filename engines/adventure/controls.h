/* What the mouse and the keys do. */
#ifndef ENGINES_ADVENTURE_CONTROLS_H
#define ENGINES_ADVENTURE_CONTROLS_H

#include "engines/adventure/game.h"

enum { POCKET_COUNT = 5 };

void controls_handle(game *play, const rp_event *event);

/* Where a place of the inventory is on the screen. */
rectangle controls_pocket_area(int32_t pocket);

/* The carried item at a place on the screen, or NONE. */
int32_t controls_item_at(const world *now, point place);

#endif
