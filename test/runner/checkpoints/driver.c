/* driver RECORDING SEED ROUNDS (PLUGIN.so | CORE.so | PROGRAM...): replays a recording from the
 * start, and then from seeded positions, where earlier rounds have left checkpoints. It fails
 * unless every run has the verdict of the first, with as many iterations compared on each channel.
 * BUDGET_MIB names a budget that is too small for all, which then has to be kept. */
#include "common/hash.h"
#include "common/os/memory_use.h"
#include "common/units.h"
#include "test/runner/checkpoints/target.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static bool is_same(const verdict *first, const verdict *second)
{
    return first->result == second->result && first->iterations == second->iterations &&
           strcmp(first->message, second->message) == 0 &&
           first->compared.used == second->compared.used &&
           memcmp(first->compared.iterations, second->compared.iterations,
                  sizeof first->compared.iterations) == 0;
}

/* Each round has two runs at once, which must not see each other's files. */
static bool run_round(const job *model, const verdict *expected, uint64_t from, uint64_t until)
{
    verdict judged[2];
    pool *workers = pool_new(COUNT_OF(judged));
    for (size_t i = 0; i < COUNT_OF(judged); i++) {
        job work = *model;
        work.checkpoints.latest = from;
        work.options.checkpoints.until = (optional_number){true, until};
        work.result = &judged[i];
        pool_add(workers, &work);
    }
    pool_run(workers);
    pool_free(workers);
    for (size_t i = 0; i < COUNT_OF(judged); i++) {
        if (!is_same(expected, &judged[i])) {
            printf("from %" PRIu64 " at the latest: %s\n", from, judged[i].message);
            return false;
        }
    }
    return true;
}

static bool has_checkpoint_at(const checkpoint_store *store, uint64_t position)
{
    bool is_found = false;
    for (size_t i = 0; i < store->kept.count; i++)
        is_found |= store->kept.items[i]->position == position;
    return is_found;
}

static bool is_within_budget(const checkpoint_store *store)
{
    uint64_t size = 0;
    for (size_t i = 0; i < store->kept.count; i++)
        size += os_memory_use(store->kept.items[i]->id).share;
    if (size > store->budget)
        printf("the checkpoints take %" PRIu64 " bytes\n", size);
    return size <= store->budget;
}

int main(int argc, char **argv)
{
    if (argc < 5)
        return 2;
    job model = job_for_target(argv + 4);
    model.options.replay = argv[1];
    verdict expected;
    pool_run_one(&model, &expected);
    printf("from the start: %s\n", expected.message);

    const char *budget = getenv("BUDGET_MIB");
    checkpoint_store store = {.budget = (budget ? strtoull(budget, NULL, 10) : 4096) * MIB};
    const run_history unchanged = {0};
    const uint64_t seed = strtoull(argv[2], NULL, 10);
    rp_error error;
    bool holds = store_open(&store, &error) && expected.iterations > 0;
    model.checkpoints = (checkpoint_request){.store = &store, .history = &unchanged};
    model.options.checkpoints.leaves_last = true;
    uint64_t left_at = 0;
    for (uint64_t round = 0; holds && round < strtoull(argv[3], NULL, 10); round++) {
        const uint64_t until = hash_pair(hash_scramble(seed), round) % expected.iterations;
        holds = run_round(&model, &expected, left_at < until ? left_at : until, until) &&
                run_round(&model, &expected, until, 0);
        left_at = until;
        if (holds && !budget && store.counts.refused == 0 && !has_checkpoint_at(&store, until)) {
            printf("no checkpoint at %" PRIu64 "\n", until);
            holds = false;
        }
        holds = holds && is_within_budget(&store);
    }
    print_use_of(&store);
    store_close(&store);
    return holds ? 0 : 1;
}
