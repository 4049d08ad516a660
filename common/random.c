/* Derives seeds and random numbers by hashing a name's key with a counter. */
#include "common/random.h"

#include "common/hash.h"
#include "common/state.h"

#include <stdlib.h>

enum { MAX_SAVED_SOURCES = 4096 };

rp_random *random_source(random_set *set, uint64_t master_seed, const char *name)
{
    const uint64_t key = XXH3_64bits_withSeed(name, strlen(name), master_seed);
    for (rp_random *source = set->first; source; source = source->next) {
        if (source->key == key)
            return source;
    }

    const size_t name_size = strlen(name) + 1;
    rp_random *source = malloc(sizeof *source + name_size);
    if (!source)
        return NULL;
    *source = (rp_random){set->first, set, .key = key};
    memcpy(source->name, name, name_size);
    set->first = source;
    return source;
}

uint64_t random_next_seed(rp_random *source)
{
    return source ? hash_pair(~source->key, source->seeds++) : 0;
}

uint32_t rp_random_below(rp_random *source, uint32_t bound)
{
    if (!source)
        return 0;
    const uint64_t drawn = hash_pair(source->key, source->draws++);
    source->set->draws_hash += drawn;
    return (uint32_t)(bound ? (drawn >> 32) * bound >> 32 : drawn >> 32);
}

static void visit_counters(rp_random *source, rp_state *state)
{
    rp_state_u64(state, "seeds", &source->seeds);
    rp_state_u64(state, "draws", &source->draws);
}

static bool load_sources(random_set *set, uint64_t master_seed, rp_state *state, size_t count)
{
    for (rp_random *source = set->first; source; source = source->next) {
        source->seeds = 0;
        source->draws = 0;
    }
    char *name = NULL;
    bool had_memory = true;
    for (size_t i = 0; i < count; i++) {
        state_string(state, "name", &name);
        rp_random *source = name ? random_source(set, master_seed, name) : NULL;
        if (source)
            visit_counters(source, state);
        else if (name)
            had_memory = false;
    }
    free(name);
    return had_memory;
}

bool random_visit(random_set *set, uint64_t master_seed, rp_state *state)
{
    size_t count = 0;
    for (const rp_random *source = set->first; source; source = source->next)
        count++;

    count = rp_state_begin_list(state, "random", count, MAX_SAVED_SOURCES);
    bool had_memory = true;
    if (rp_state_loading(state)) {
        had_memory = load_sources(set, master_seed, state, count);
    } else {
        for (rp_random *source = set->first; source; source = source->next) {
            rp_state_text(state, "name", source->name, strlen(source->name) + 1);
            visit_counters(source, state);
        }
    }
    rp_state_end(state);
    return had_memory;
}

void random_clear(random_set *set)
{
    while (set->first) {
        rp_random *source = set->first;
        set->first = source->next;
        free(source);
    }
}
