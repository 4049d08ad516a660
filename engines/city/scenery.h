/* Pictures of what never moves, one block at a time. The sun stands in the north-west. */
#ifndef ENGINES_CITY_SCENERY_H
#define ENGINES_CITY_SCENERY_H

#include "engines/city/map.h"
#include "engines/city/surface.h"

/* The half streets and the pavements that all blocks share, on a surface of BLOCK_SIZE. */
void scenery_paint_streets(const surface *target);

/* Adds what is particular to a block, which may be a piece of the shore. */
void scenery_paint_block(const surface *target, const island *land, int32_t column, int32_t row);

#endif
