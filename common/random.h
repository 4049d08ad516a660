/* Named seeds and random sources. All of them derive from the run's master seed. */
#ifndef COMMON_RANDOM_H
#define COMMON_RANDOM_H

#include <reprise/system.h>

typedef struct random_set random_set;

struct rp_random {
    rp_random *next;
    random_set *set;
    uint64_t key;   /* of the master seed and the name */
    uint64_t seeds; /* how many were asked for */
    uint64_t draws;
    char name[];
};

struct random_set {
    rp_random *first;
    uint64_t draws_hash; /* the sum of this iteration's draws, whatever their order */
};

/* Finds or adds the source of that name. NULL where memory runs out. */
rp_random *random_source(random_set *set, uint64_t master_seed, const char *name);
uint64_t random_next_seed(rp_random *source);

/* False where there is no memory for a source that is loaded. */
bool random_visit(random_set *set, uint64_t master_seed, rp_state *state);
void random_clear(random_set *set);

#endif
