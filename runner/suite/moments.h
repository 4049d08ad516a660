/* The places at which a review compares two versions of a recording. */
#ifndef RUNNER_SUITE_MOMENTS_H
#define RUNNER_SUITE_MOMENTS_H

#include "observers/snapshot.h"
#include "recorder/checks/verdict.h"
#include "recorder/summary.h"

enum {
    MAX_REVIEWED_MARKS = 12,
    MAX_MOMENTS = 2 * (MAX_REVIEWED_MARKS + 3) /* each may have a stand-in */
};

typedef enum moment_kind {
    MOMENT_FIRST_DIFFERENCE,
    MOMENT_FIRST_ON_SCREEN, /* where that comes later */
    MOMENT_MARK,
    MOMENT_END,
    MOMENT_STAND_IN /* a screenshot of the old file, for a moment of which it has none */
} moment_kind;

typedef enum version { VERSION_OLD, VERSION_NEW, VERSION_COUNT } version;

/* A moment in one version. */
typedef struct moment_side {
    bool exists;
    uint64_t iteration;
    snapshot seen; /* of that very iteration; it may have fields or a picture alone */
} moment_side;

typedef struct moment {
    moment_kind kind;
    const char *mark;  /* its name, which belongs to a summary */
    size_t occurrence; /* of that name, from 0 */
    moment_side in[VERSION_COUNT];
    optional_number stand_in; /* the old iteration of another moment */
} moment;

/* The caller fills in the first part, and zeroes the rest. */
typedef struct moments {
    const verdict *judged; /* of this build against the old version */
    const summary *contents[VERSION_COUNT];
    uint64_t lengths[VERSION_COUNT]; /* in iterations that finish */
    bool has_moved_input;            /* along with the verdict's shifts */

    moment items[MAX_MOMENTS];
    size_t count;
    uint64_t marks_left_out;
} moments;

/* Lists the first difference, the marks and the end. */
void moments_choose(moments *self);

/* Lets an iteration of the old version stand in for a moment. It becomes the next moment, unless it
 * is one already. */
void moments_add_stand_in(moments *self, size_t index, uint64_t old_iteration);

void moments_clear(moments *self);

#endif
