/* The checkpoints of one command, and the runs that are using them. Runs that differ in more than
 * the options of a checkpoint_order must have different histories. */
#ifndef RUNNER_CHECKPOINTS_STORE_H
#define RUNNER_CHECKPOINTS_STORE_H

#include "common/os/watchdog.h"

#define DEFAULT_CHECKPOINT_MEMORY_MIB 1024

enum { MAX_CHECKPOINTS = 256 }; /* each takes a process and a descriptor */

typedef struct checkpoint checkpoint;
struct checkpoint {
    process_id id;
    int channel;
    uint64_t position, key; /* see history.h */
    uint32_t granted;       /* see needs.h */
    bool has_sink;          /* see options_record_replay() */

    /* A run from the start and all that descends from it are confined to one folder. */
    uint64_t family;

    checkpoint *earlier; /* the nearest on the way to it, or NULL */
    uint64_t elapsed_us; /* from the start */
    uint64_t files_size;
    uint64_t size;      /* as last measured, where the store does that gradually */
    uint64_t wanted_by; /* the number of the last run that passed it, or could have */
    uint64_t distance;  /* in iterations, from there on to that run's last shared position */
    size_t user_count;  /* runs that have gone on from it, and have not ended */
    bool has_failed;    /* to answer an order */
};

/* What the store knows of a run under way. */
typedef struct stored_run {
    uint64_t family;
    process_id game;  /* or 0 */
    checkpoint *last; /* on its way, or NULL */
} stored_run;

typedef struct checkpoint_counts {
    uint64_t made, refused;
    uint64_t runs, runs_gone_on;
    rp_error last_refusal;
    const char *given_up_since; /* the reason, or NULL */
} checkpoint_counts;

/* Set the first two, and leave the rest zero. */
typedef struct checkpoint_store {
    uint64_t budget;         /* in bytes, of memory and files */
    bool measures_gradually; /* which keeps nobody waiting, and the budget only roughly */

    watched_folder folder;
    char path[PATH_SIZE]; /* of that, without links */
    LIST(checkpoint *) kept;
    LIST(stored_run *) runs;
    uint64_t size; /* as last measured, and at least what has been added since */
    uint64_t family_count;
    checkpoint_counts counts;
} checkpoint_store;

/* Close it even after a failure. That ends all checkpoints. */
bool store_open(checkpoint_store *self, rp_error *error);
void store_close(checkpoint_store *self);

/* Ends all checkpoints, which must have no users, and sets the budget to 0. */
void store_give_up(checkpoint_store *self, const char *reason);

/* With a slash at the end. */
const char *store_family_folder(const checkpoint_store *self, uint64_t family, char out[PATH_SIZE]);

/* Takes one over, or ends it where memory runs out, and then returns NULL. */
checkpoint *store_add(checkpoint_store *self, const checkpoint *made);

/* Ends a checkpoint that has not been added, and removes its files. */
void store_discard(const checkpoint_store *self, const checkpoint *unwanted);

/* The same for one that has been, and has no users. */
void store_remove(checkpoint_store *self, checkpoint *unwanted);

/* Forgets a run, and removes the folder of its family if nothing else is in that. */
void store_end_run(checkpoint_store *self, const stored_run *ended);

#endif
