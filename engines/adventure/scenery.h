/* The rooms' backdrops. */
#ifndef ENGINES_ADVENTURE_SCENERY_H
#define ENGINES_ADVENTURE_SCENERY_H

#include "engines/adventure/painter.h"
#include "engines/adventure/world.h"

/* The strokes of a room, from back to front. The bay fills the screen; the others, the stage. */
layer scenery_of(room_id room);

#endif
