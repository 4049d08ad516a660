/* Packs a large payload a slice at a time, so that no one frame of a live game has to wait for all
 * of it. */
#ifndef RECORDER_FORMAT_SLICER_H
#define RECORDER_FORMAT_SLICER_H

#include "recorder/format/writer.h"

#define SLICE_SIZE (256 * KIB) /* about half a millisecond */

/* A zeroed one is idle. */
typedef struct slicer {
    buffer payload; /* for the owner to fill while the slicer is idle */
    bool is_busy;

    record made;
    size_t done; /* of the payload */
    buffer packed;
    struct ZSTD_CCtx_s *packer;
} slicer;

/* A payload that is too large for a record is dropped. */
void slicer_start(slicer *self, record_type type, uint64_t iteration);

/* Packs up to `size` more bytes, and after the last ones writes the record. Nothing else may be
 * written before that, unless the record is given up. */
void slicer_advance(slicer *self, size_t size, writer *out);

void slicer_clear(slicer *self);

#endif
