/* A shift by hand: all from an iteration on is moved by a count. A negative one drops the
 * iterations before it. */
#ifndef RECORDER_FORMAT_MOVE_H
#define RECORDER_FORMAT_MOVE_H

#include "common/error.h"

typedef struct move {
    uint64_t at;
    int64_t count;
} move;

/* Reads "AT:COUNT", for a recording of that many iterations. */
bool move_parse(move *self, const char *text, uint64_t length, rp_error *error);

/* The first iteration that is dropped, or else the first that moves. */
static inline uint64_t move_start(const move *self)
{
    return self->at + (uint64_t)(self->count < 0 ? self->count : 0);
}

static inline bool move_drops(const move *self, uint64_t iteration)
{
    return iteration >= move_start(self) && iteration < self->at;
}

/* A dropped one goes to the next that is left. */
static inline uint64_t move_iteration(const move *self, uint64_t iteration)
{
    if (iteration < self->at)
        return move_drops(self, iteration) ? move_start(self) : iteration;
    return iteration + (uint64_t)self->count;
}

/* Fails, since a dropped iteration holds `what`, which would be lost. */
bool move_refuse(const move *self, uint64_t iteration, const char *what, rp_error *error);

#endif
