/* Copies the records of a recording's blocks to where a move puts them. Added iterations get no
 * checks. Input and expectations in dropped ones are refused, and their marks go to the next. */
#ifndef RECORDER_FORMAT_MOVER_H
#define RECORDER_FORMAT_MOVER_H

#include "recorder/format/move.h"
#include "recorder/format/scan.h"
#include "recorder/format/writer.h"

typedef struct mover mover;

/* NULL where memory ran out. */
mover *mover_new(move wanted, writer *out);
void mover_free(mover *self);

/* Takes the record that the scan has just found. A lack of memory shows in the writer. */
bool mover_take(mover *self, const scan *in, rp_error *error);

/* Where a recording is cut off. */
typedef struct cut_point {
    uint64_t position;
    uint64_t clock_us;
    const uint64_t *digests; /* from the start of the block that is cut; NULL where not known */
} cut_point;

/* Takes the input of the block that is cut, in place of mover_take(), and writes the part before
 * the cut. The mover must have been given that block alone, and must move nothing. */
void mover_cut(mover *self, const scan *in, const cut_point *cut);

/* Writes what stands after the last block. */
void mover_finish(mover *self);

#endif
