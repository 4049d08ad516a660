/* Makes a recording with checks from a draft, by a replay that runs while the caller goes on. */
#ifndef RUNNER_DRAFT_SAVING_H
#define RUNNER_DRAFT_SAVING_H

#include "common/os/file.h"
#include "common/os/watchdog.h"
#include "runner/draft/draft.h"
#include "runner/process/pool.h"

typedef enum saving_state {
    SAVING_IDLE,
    SAVING_RUNS,
    SAVING_IS_CANCELLED, /* and its replay has yet to end */
    SAVING_IS_READY,     /* the new file is whole, and waits for saving_commit() */
    SAVING_IS_IN_DOUBT,  /* the same, but the game has crashed, quit early or broken an expect */
    SAVING_HAS_FAILED
} saving_state;

enum { SAVING_MESSAGE_SIZE = 1536 };

/* A zeroed one is idle. It must not move while it is not. */
typedef struct saving {
    saving_state state;
    uint64_t iterations, length;       /* that the replay has done, and that it has to do */
    char message[SAVING_MESSAGE_SIZE]; /* sentences on what is not as it was, or "" */

    char path[PATH_SIZE];
    uint64_t stamp; /* of the file that is replaced */
    bool ended_in_quit;
    watched_folder folder;
    char draft_path[PATH_SIZE];
    output_file file;
    pool *workers;
    verdict judged;
} saving;

/* `replay` is a headless job that replays the draft's origin. The draft is not needed afterwards.
 * `stamp` is the os_file_stamp() of the file at `path` that may be replaced, or 0 for none. */
void saving_start(saving *self, const draft *input, const job *replay, const char *path,
                  uint64_t stamp);

/* Attends to the replay without waiting for it. True while it runs. */
bool saving_step(saving *self);

/* Asks the replay to stop. Stepping then leads to SAVING_IDLE. */
void saving_cancel(saving *self);

/* Gives the whole file its name, or else fails. Nothing at the path changes before that. */
bool saving_commit(saving *self);

/* Ends the replay, removes what has not been committed, and leaves it idle. */
void saving_clear(saving *self);

#endif
