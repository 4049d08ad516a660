/* The ways of making a draft smaller. Each sees it as a row of parts, and cuts out some of them. */
#ifndef RUNNER_MINIMIZE_CUTS_H
#define RUNNER_MINIMIZE_CUTS_H

#include "runner/draft/draft.h"

typedef struct part_range {
    size_t first, end; /* up to, not including */
} part_range;

typedef struct cut {
    size_t (*count_parts)(const draft *whole);

    /* Replaces `out`. False where the cut would change nothing. */
    bool (*apply)(const draft *whole, part_range parts, draft *out);

    bool one_at_a_time; /* a range has to be a single part */
    size_t most_pieces; /* into which it pays to divide the parts; 0 for any number */
} cut;

/* In the order in which to try them. */
enum { CUT_COUNT = 10 };
extern const cut cuts[CUT_COUNT];

#endif
