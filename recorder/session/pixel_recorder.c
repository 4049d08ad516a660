/* Chooses the grid that each iteration stores. */
#include "recorder/session/pixel_recorder.h"

void pixel_recorder_add(pixel_recorder *self, screen_sampler *sampled, uint64_t first,
                        uint64_t iteration, bool is_last)
{
    const likeness *measured = screen_sampler_measure(sampled);
    const bool is_fine = is_last || iteration % FINE_GRID_PERIOD == 0;
    if (self->count++ == 0)
        pixel_history_start(&self->history, first);
    pixel_check_encode(&self->history,
                       &(pixel_check){iteration, sampled->pixels_hash, sampled->libraries, is_fine,
                                      is_fine ? &measured->fine : &measured->coarse},
                       &self->payload);
}

void pixel_recorder_write(pixel_recorder *self, writer *out, uint64_t position)
{
    if (self->count == 0)
        return;
    writer_put(out, RECORD_PIXEL_CHECKS, position, &self->payload, PACK_FAST);
    writer_tally(out)->pixel_checks += self->count;
    self->count = 0;
    buffer_rewind(&self->payload);
}

void pixel_recorder_clear(pixel_recorder *self)
{
    buffer_clear(&self->payload);
}
