/* A system with no recorder behind it, and a tap that takes notes. */
#ifndef TEST_COMMON_FIXTURE_H
#define TEST_COMMON_FIXTURE_H

#include "common/system.h"

typedef struct bench {
    rp_system system;
    conditions conditions;
    size_t sampled, audio_frames, kept_files;
    uint32_t last_offset_us, last_delay_us;
    bool last_presented;
} bench;

/* Gives the one bench, cleared of its last use, at the start of iteration 0. */
rp_system *bench_start(bench **notes);

/* Polls until there is no event, and returns how many there were. */
size_t drain(rp_system *system);

#endif
