/* Packs and writes a large payload in steps, so that no one frame of a live game has to wait for
 * all of it. */
#ifndef RECORDER_FORMAT_SLICER_H
#define RECORDER_FORMAT_SLICER_H

#include "recorder/format/writer.h"

#define SLICE_SIZE (64 * KIB) /* less than half a millisecond */

/* A zeroed one is idle. */
typedef struct slicer {
    buffer payload; /* for the owner to fill while the slicer is idle */
    bool is_busy;

    record made;
    size_t done; /* of the payload */
    buffer packed;
    struct ZSTD_CCtx_s *packer;
} slicer;

/* A payload that is too large for a record is dropped. Nothing else may be written until the slicer
 * is idle again, unless the record is given up. */
void slicer_start(slicer *self, record_type type, uint64_t iteration);

/* Both are for a busy one. The first packs one more slice, or writes the record once all are
 * packed. A payload of one slice takes one step. */
void slicer_step(slicer *self, writer *out);
void slicer_finish(slicer *self, writer *out);

void slicer_clear(slicer *self);

#endif
