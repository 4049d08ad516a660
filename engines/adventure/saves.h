/* The box in which games are saved and loaded. */
#ifndef ENGINES_ADVENTURE_SAVES_H
#define ENGINES_ADVENTURE_SAVES_H

#include "engines/adventure/game.h"

/* Opens the box as OVERLAY_SAVE or OVERLAY_LOAD. */
void saves_open(game *play, overlay purpose);

/* Takes input while the box is open. */
void saves_handle(game *play, const rp_event *event);

/* Where a slot is on the screen. */
rectangle saves_slot_area(int32_t slot);

#endif
