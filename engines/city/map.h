/* The island: 4x4 maps of 2x2 blocks. The streets are always the same, with a crossing at every
 * multiple of BLOCK_SIZE; what stands between them comes from each map's seed. */
#ifndef ENGINES_CITY_MAP_H
#define ENGINES_CITY_MAP_H

#include "engines/city/vector.h"
#include "engines/kit/shape.h"

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum {
    MAPS_ACROSS = 4,
    MAP_COUNT = MAPS_ACROSS * MAPS_ACROSS,
    BLOCKS_PER_MAP = 2,
    BLOCKS_ACROSS = MAPS_ACROSS * BLOCKS_PER_MAP,
    MAX_PROPS = 24,

    /* In pixels. The first four count from the middle of a street. */
    LANE_OFFSET = 18,
    KERB_OFFSET = 36,
    PAVEMENT_OFFSET = 48,
    LOT_OFFSET = 60,
    BLOCK_SIZE = 400,
    LOT_SIZE = BLOCK_SIZE - 2 * LOT_OFFSET,
    CITY_SIZE = BLOCKS_ACROSS * BLOCK_SIZE
};

typedef enum district { DOWNTOWN, SUBURB, PARK, YARD, DISTRICT_COUNT } district;

/* Those from PROP_TREE on are round. */
typedef enum prop_kind { PROP_TOWER, PROP_HOUSE, PROP_CONTAINER, PROP_TREE, PROP_POND } prop_kind;

/* Something solid, in pixels from its block's corner. */
typedef struct prop {
    prop_kind kind;
    rectangle area;
    uint32_t look;
} prop;

typedef struct block {
    district style;
    size_t prop_count;
    prop props[MAX_PROPS];
} block;

typedef struct island {
    uint64_t seeds[MAP_COUNT];
    block blocks[BLOCKS_ACROSS][BLOCKS_ACROSS]; /* by row, then column */
    uint32_t edition;                           /* counts the builds, for those who keep pictures */
} island;

/* Lays out all blocks from the seeds. */
void island_build(island *land);

/* The shortest move that takes a disc out of the sea and of what is solid. */
vector island_push_out(const island *land, vector centre, fixed radius);

/* Whether a pixel's coordinate is less than `margin` from the middle of a street. */
static inline bool is_near_street(int32_t pixel, int32_t margin)
{
    return (uint32_t)(pixel + BLOCK_SIZE + margin) % BLOCK_SIZE < (uint32_t)(2 * margin);
}

/* A quick test that passes only if all within `radius` of a place is street or pavement. */
static inline bool island_is_paved(vector place, fixed radius)
{
    const int32_t margin = LOT_OFFSET - pixel_of(radius + FIXED_ONE - 1);
    const rectangle town = {-margin, -margin, CITY_SIZE + 2 * margin, CITY_SIZE + 2 * margin};
    const int32_t x = pixel_of(place.x);
    const int32_t y = pixel_of(place.y);
    const int32_t streets = is_near_street(x, margin) + is_near_street(y, margin);
    return streets > 0 && rectangle_contains(town, x, y);
}

/* The nearest place on the island. */
static inline vector island_clamp(vector place)
{
    return vector_clamp(place, WHOLE(-LOT_OFFSET), WHOLE(CITY_SIZE + LOT_OFFSET));
}

/* The column or row of the block at a pixel, from -1 for the sea. */
static inline int32_t block_at(int32_t pixel)
{
    return (pixel + BLOCK_SIZE) / BLOCK_SIZE - 1;
}

/* Steps a generator, and returns a number below the bound. */
static inline int32_t roll(uint64_t *dice, int32_t bound)
{
    *dice = *dice * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int32_t)((*dice >> 33) % (uint32_t)bound);
}

#endif
