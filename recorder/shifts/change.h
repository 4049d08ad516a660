/* A place where a run's timing differs from its recording's. A search proposes a plan of these, a
 * replay follows that, and what it has met is then grouped into shifts. */
#ifndef RECORDER_SHIFTS_CHANGE_H
#define RECORDER_SHIFTS_CHANGE_H

#include "common/bytes.h"
#include "common/error.h"
#include "common/list.h"

enum { MAX_SHIFT_ITERATIONS = 10000, LEAST_MATCHES_AFTER = 2 };

/* From `position` on, iterations are added or dropped. The next one after those is the *landing*,
 * which stands for a recorded one again. */
typedef struct timing_change {
    uint64_t position;
    int64_t iterations;
    int64_t time_us;      /* that all of them take more than they did, lag apart */
    uint64_t offset_us;   /* from their start to where that time was added or dropped */
    bool has_input_first; /* the position's input comes before the added iterations */
    bool changes_padding; /* the landing has become a steady frame, or is one no more */
} timing_change;

typedef LIST(timing_change) change_list;

static inline uint64_t change_added(const timing_change *self)
{
    return self->iterations > 0 ? (uint64_t)self->iterations : 0;
}

/* The recorded iteration that its landing stands for. */
static inline uint64_t change_landing(const timing_change *self)
{
    return self->position + (self->iterations < 0 ? (uint64_t)-self->iterations : 0);
}

/* A plan's file is a row of these. */
void change_encode(const timing_change *self, buffer *out);

/* Fills an empty list with the changes that lie within that many iterations. */
bool changes_read(change_list *plan, const char *path, uint64_t length, rp_error *error);

#endif
