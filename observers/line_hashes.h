/* Sends a hash of each column and each row of game pixels, over all pictures of the run. Where two
 * builds differ in some of them, those enclose every pixel that differs in any iteration. */
#ifndef OBSERVERS_LINE_HASHES_H
#define OBSERVERS_LINE_HASHES_H

#include "observers/observers.h"

typedef struct line_hashes {
    int32_t width, height; /* of the largest picture */
    uint64_t columns[RP_MAX_FRAME_SIDE], rows[RP_MAX_FRAME_SIDE];
    uint64_t rest; /* of what no rectangle leaves out: sizes, palettes and black bars */
} line_hashes;

/* For the parent: takes a MESSAGE_LINE_HASHES. The width is 0 where that is malformed. */
void line_hashes_decode(line_hashes *self, rp_bytes payload);

/* The rectangle that holds all differences. It has no width where there is none. */
rectangle line_hashes_compare(const line_hashes *first, const line_hashes *second);

#endif
