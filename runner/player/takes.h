/* The versions of a recording that rewinds go back into, and the slots that point into them. */
#ifndef RUNNER_PLAYER_TAKES_H
#define RUNNER_PLAYER_TAKES_H

#include "common/os/path.h"
#include "runner/checkpoints/history.h"

enum { SLOT_COUNT = 9, REWIND_SECONDS = 3 };

typedef enum rewind_step { BACK_ONE_ITERATION, BACK_SOME_SECONDS } rewind_step;

/* A place in a take. Takes count from 0, and the one that is being recorded has the highest number.
 */
typedef struct take_place {
    uint64_t take;
    uint64_t position; /* 0 in a slot that is free */
} take_place;

typedef struct take_slot {
    take_place place;
    run_history history;
} take_slot;

/* A zeroed one has no finished take. */
typedef struct take_list {
    uint64_t current;
    take_slot slots[SLOT_COUNT];
    size_t next_slot;

    /* Where a rewind is going: to the place, and that many seconds further back. */
    take_place target;
    uint64_t seconds_back;
} take_list;

const char *takes_path(char out[PATH_SIZE], const char *folder, uint64_t take);

/* Copies the finished file into the folder as the current take, and begins the next. Removes the
 * copies that neither a slot nor the target needs. */
bool takes_keep(take_list *self, const char *folder, const char *finished, rp_error *error);

/* Moves the target back by its seconds, in a take that has been kept. */
void takes_resolve_target(take_list *self, const char *folder);

void takes_clear(take_list *self);

/* A free name for a take-over of a file. A program's goes beside that file, where it can. */
bool take_over_path(char out[PATH_SIZE], const char *source, const char *engine, bool is_program,
                    rp_error *error);

/* "NAME, taken over", which is never said twice. */
void take_over_name(char *out, size_t capacity, const char *name);

#endif
