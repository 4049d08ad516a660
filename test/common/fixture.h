/* A system with no recorder behind it, and a tap that takes notes. */
#ifndef TEST_COMMON_FIXTURE_H
#define TEST_COMMON_FIXTURE_H

#include "common/system.h"

typedef struct fixture {
    rp_system system;
    conditions conditions;
    size_t sampled, audio_frames, kept_files;
    uint32_t last_offset_us, last_delay_us;
    bool last_presented;
} fixture;

/* Gives the one fixture, cleared of its last use, at the start of iteration 0. */
rp_system *fixture_start(fixture **notes);

/* Polls until there is no event, and returns how many there were. */
size_t drain(rp_system *system);

#endif
