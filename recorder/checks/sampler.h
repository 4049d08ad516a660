/* Reduces an iteration to one value on each channel. Recording and replay share it. */
#ifndef RECORDER_CHECKS_SAMPLER_H
#define RECORDER_CHECKS_SAMPLER_H

#include "common/state.h"
#include "recorder/checks/screen_sampler.h"
#include "recorder/watch/watcher.h"

typedef struct sampler {
    screen_sampler screen;
    XXH3_state_t *audio;
    bool heard; /* this iteration has had sound */

    rp_state state;              /* the checked fields after the last iteration */
    LIST(uint64_t) field_hashes; /* one for each; the state's hash is their sum */
    watcher watched;
} sampler;

/* Makes a zeroed one ready. False where memory ran out. */
bool sampler_init(sampler *self);
void sampler_clear(sampler *self);

void sampler_hear(sampler *self, const int16_t *sound, size_t sample_count);

/* Samples the iteration that is ending. A state function that fails, fails the run. */
samples sampler_take(sampler *self, rp_system *system, const rp_frame *frame);

#endif
