/* Draws what moves in front of a backdrop. */
#ifndef ENGINES_ADVENTURE_STAGE_H
#define ENGINES_ADVENTURE_STAGE_H

#include "engines/adventure/game.h"
#include "engines/kit/canvas.h"

void stage_draw(const canvas *screen, const game *play, room_id room);

#endif
