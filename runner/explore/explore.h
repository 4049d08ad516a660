/* Plays made-up input until a limit is reached, and saves each distinct crash or hang. */
#ifndef RUNNER_EXPLORE_EXPLORE_H
#define RUNNER_EXPLORE_EXPLORE_H

#include "runner/explore/findings.h"
#include "runner/suite/selection.h"

/* The caller fills in the first part, and zeroes the rest. */
typedef struct exploration {
    trial_runner *runs;      /* whose model names the target */
    const selection *starts; /* recordings to go on from; there may be none */
    const char *folder;      /* for the findings; it exists */
    uint64_t seed;
    uint64_t iteration_limit; /* of new input in all, or UINT64_MAX */
    uint64_t deadline_us;     /* by os_now_us(), or NO_DEADLINE */
    void *user;
    void (*on_progress)(void *user, const struct exploration *so_far);
    void (*on_finding)(void *user, const finding *found);

    uint64_t run_count;
    uint64_t iterations;         /* of new input, without the replays that lead up to it */
    uint64_t value_count;        /* that state fields were seen to change to */
    uint64_t output_value_count; /* the same, for parts of the picture and the sound */
    uint64_t error_count;        /* runs that the game ended with an error, which is no finding */
    rp_error first_error;
    LIST(finding) findings;
} exploration;

/* Short of the deadline, the outcome does not depend on timing or on how many runs go on at a time.
 * Clear it even after a failure. */
bool explore(exploration *progress, rp_error *error);
void exploration_clear(exploration *progress);

#endif
