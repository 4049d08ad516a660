/* A picture's likeness: the mean colours of a grid of tiles. Software renderers round differently
 * from version to version, which changes pixels but hardly these means. */
#ifndef RECORDER_CHECKS_LIKENESS_H
#define RECORDER_CHECKS_LIKENESS_H

#include "recorder/checks/exclusions.h"
#include "recorder/format/pixel_block.h"

/* Every iteration stores the coarse grid, but for one in this many, which stores the fine one. It
 * is odd so that two windows, which take turns, both get theirs. */
enum { FINE_GRID_PERIOD = 7 };

typedef struct likeness {
    colour_grid fine, coarse;
} likeness;

void likeness_measure(likeness *self, const rp_frame *frame, const exclusion_list *excluded);

/* The pixels that a tile of the fine grid stands for. */
rectangle likeness_tile(const likeness *self, int32_t column, int32_t row);

/* The same for the coarse grid. */
rectangle likeness_coarse_tile(const likeness *self, int32_t column, int32_t row);

/* Whether the recorded grid could be of the same picture. */
bool likeness_agrees(const likeness *self, const pixel_check *recorded);

#endif
