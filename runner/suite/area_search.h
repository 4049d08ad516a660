/* Where only the picture differs, this finds out whether one small rectangle holds all of that. */
#ifndef RUNNER_SUITE_AREA_SEARCH_H
#define RUNNER_SUITE_AREA_SEARCH_H

#include "runner/process/pool.h"

/* A zeroed one is none. */
typedef struct small_area {
    rectangle area; /* in game pixels */
    bool is_exact;  /* every picture was compared with the known-good build's */
} small_area;

/* Whether ignoring a part of the picture could make the run match. */
bool area_search_is_due(const verdict *judged);

/* `now` is the job that came to the verdict, and `good` the same for a known-good build, or NULL.
 * Calls `on_end` once, when the result is filled in. */
void area_search_start(small_area *result, pool *workers, const verdict *judged, const job *good,
                       const job *now, void (*on_end)(void *user), void *user);

#endif
