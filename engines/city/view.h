/* The picture: scenery, actors and the displays over them. It is no part of the state. */
#ifndef ENGINES_CITY_VIEW_H
#define ENGINES_CITY_VIEW_H

#include "engines/city/backdrop.h"
#include "engines/city/game.h"
#include "engines/city/sprites.h"

typedef struct view {
    backdrop scene;
    sprite_sheet sheet;
} view;

/* The view starts out zeroed. */
void view_prepare(view *seen);

rp_frame view_render(view *seen, const game *play);

#endif
