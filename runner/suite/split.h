/* Verifies one recording on several cores, in segments from keyframe to keyframe. */
#ifndef RUNNER_SUITE_SPLIT_H
#define RUNNER_SUITE_SPLIT_H

#include "runner/process/pool.h"

/* Like pool_add(), for the replay of a whole file of that length. Each segment has to match, and to
 * end in the whole state that the next one starts from. Otherwise the job runs as it is, and
 * decides. So does one that cannot be split. */
void split_add(pool *workers, const job *whole, uint64_t iterations);

#endif
