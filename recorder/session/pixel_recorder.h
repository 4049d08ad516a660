/* Gathers the pixel checks of the block that is being recorded. */
#ifndef RECORDER_SESSION_PIXEL_RECORDER_H
#define RECORDER_SESSION_PIXEL_RECORDER_H

#include "recorder/checks/screen_sampler.h"
#include "recorder/format/writer.h"

/* A zeroed one is ready. */
typedef struct pixel_recorder {
    buffer payload;
    uint32_t count;
    pixel_history history;
} pixel_recorder;

/* Adds the check of a picture that has pixels, in the block that starts at `first`. */
void pixel_recorder_add(pixel_recorder *self, screen_sampler *sampled, uint64_t first,
                        uint64_t iteration, bool is_last);

/* Ends the block, and writes its record if it has any checks. */
void pixel_recorder_write(pixel_recorder *self, writer *out, uint64_t position);

void pixel_recorder_clear(pixel_recorder *self);

#endif
