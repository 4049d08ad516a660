/* The pixel checks of a block: for each picture that was drawn in software, its exact hash and its
 * likeness. */
#ifndef RECORDER_FORMAT_PIXEL_BLOCK_H
#define RECORDER_FORMAT_PIXEL_BLOCK_H

#include "common/screen.h"
#include "recorder/format/check_block.h"

enum {
    COLOUR_COUNT = 3,
    MAX_GRID_SIDE = 128,
    MAX_GRID_SIZE = MAX_GRID_SIDE * MAX_GRID_SIDE * COLOUR_COUNT
};

/* The mean red, green and blue of each tile of a picture, in rows from the top. */
typedef struct colour_grid {
    int32_t width, height; /* of the picture */
    int32_t columns, rows;
    uint8_t means[MAX_GRID_SIZE];
} colour_grid;

static inline size_t grid_size(const colour_grid *grid)
{
    return (size_t)grid->columns * (size_t)grid->rows * COLOUR_COUNT;
}

static inline bool grids_have_one_shape(const colour_grid *first, const colour_grid *second)
{
    return first->columns == second->columns && first->rows == second->rows &&
           first->width == second->width && first->height == second->height;
}

typedef struct pixel_check {
    uint64_t iteration;
    uint64_t hash;
    const char *libraries;
    bool is_fine; /* the grid has the small tiles, which only some iterations store */
    const colour_grid *grid;
} pixel_check;

/* A check is stored as what has changed since the one before, so writer and reader keep the same.
 */
typedef struct pixel_history {
    uint64_t next_iteration;
    char libraries[LIBRARIES_TEXT_SIZE];
    colour_grid grids[2]; /* the last coarse one, and the last fine one */
} pixel_history;

/* For a block that starts with that iteration. */
void pixel_history_start(pixel_history *history, uint64_t first);

/* Appends a check to a block's payload. Iterations must increase. */
void pixel_check_encode(pixel_history *history, const pixel_check *check, buffer *out);

/* Takes the next check, which then points into the history. False at the end of the payload, and
 * where it is malformed, which fails the cursor. */
bool pixel_check_decode(pixel_history *history, cursor *in, pixel_check *check);

/* The number of checks in the payload of the block from `first` up to `position`; 0 where it is
 * malformed. */
uint32_t pixel_block_count(rp_bytes payload, uint64_t first, uint64_t position);

#endif
