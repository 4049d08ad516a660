/* Which checkpoint fits a draft, and which is given up first. */
#include "common/hash.h"
#include "runner/checkpoints/thinning.h"
#include "runner/draft/draft_history.h"

#include <greatest.h>

enum { LENGTH = 40, SEED_COUNT = 300, KEPT = 16, STEP = 100 };

static origin base = {.key = 1};

/* Each iteration has a key or none. */
static void fill(draft *input, const int32_t keys[LENGTH], uint32_t first_lag_ms)
{
    *input = (draft){&base, .length = LENGTH};
    if (first_lag_ms)
        draft_add(input, &(input_entry){.lag_ms = first_lag_ms});
    for (uint64_t i = 0; i < LENGTH; i++) {
        if (keys[i])
            draft_add(input, &(input_entry){i, .event = {RP_EVENT_KEY_DOWN, .code = keys[i]}});
    }
}

static run_history history_of(const int32_t keys[LENGTH], uint32_t first_lag_ms)
{
    draft input;
    run_history made = {0};
    fill(&input, keys, first_lag_ms);
    draft_history(&input, 0, &made);
    draft_clear(&input);
    return made;
}

TEST two_drafts_have_the_same_keys_up_to_their_first_difference_and_never_after(void)
{
    for (uint64_t seed = 0; seed < SEED_COUNT; seed++) {
        int32_t keys[LENGTH];
        for (uint64_t i = 0; i < LENGTH; i++)
            keys[i] = (int32_t)(hash_pair(hash_scramble(seed), i) % 3);
        run_history first = history_of(keys, 0);
        const uint64_t changed = hash_scramble(seed) % LENGTH;
        keys[changed] = (keys[changed] + 1 + (int32_t)(seed % 2)) % 3;
        run_history second = history_of(keys, 0);

        ASSERT_EQ(UINT64_MAX, history_last_shared(&first, &first));
        ASSERT_EQ(changed, history_last_shared(&first, &second));
        for (uint64_t position = 0; position <= LENGTH; position++)
            ASSERT_EQ(position <= changed,
                      history_key(&first, position) == history_key(&second, position));
        history_clear(&first);
        history_clear(&second);
    }
    PASS();
}

TEST lag_in_the_first_iteration_and_another_origin_count_from_the_start(void)
{
    const int32_t keys[LENGTH] = {0};
    run_history plain = history_of(keys, 0);
    run_history lagging = history_of(keys, 5);
    base.key++;
    run_history other = history_of(keys, 0);
    ASSERT_NEQ(history_key(&plain, 0), history_key(&lagging, 0));
    ASSERT_NEQ(history_key(&plain, 0), history_key(&other, 0));
    history_clear(&plain);
    history_clear(&lagging);
    history_clear(&other);
    PASS();
}

/* One for each STEP iterations of a run that is wanted at its end. */
static void add_evenly(checkpoint_store *store, uint64_t count)
{
    checkpoint *earlier = NULL;
    for (uint64_t i = 0; i < count; i++)
        earlier = store_add(store, &(checkpoint){.channel = -1,
                                                 .position = i * STEP,
                                                 .earlier = earlier,
                                                 .elapsed_us = i * STEP * 1000,
                                                 .distance = (count - 1 - i) * STEP});
}

static uint64_t gap_before(const checkpoint *kept)
{
    return kept->position - kept->earlier->position;
}

TEST the_gaps_between_those_that_stay_grow_with_their_distance(void)
{
    checkpoint_store store = {0};
    rp_error error;
    ASSERT(store_open(&store, &error));
    add_evenly(&store, MAX_CHECKPOINTS);
    while (store.kept.count > KEPT)
        store_remove(&store, thinning_choose(&store));

    checkpoint **kept = store.kept.items;
    ASSERT_EQ(0, kept[0]->position);
    ASSERT_EQ(0, kept[KEPT - 1]->distance);
    ASSERT_EQ(STEP, gap_before(kept[KEPT - 1]));
    for (size_t i = 1; i < KEPT; i++)
        ASSERT(gap_before(kept[i]) <= 2 * (kept[i]->distance + STEP));
    ASSERT(gap_before(kept[1]) > 20 * STEP);
    store_close(&store);
    PASS();
}

TEST one_that_no_run_has_wanted_for_long_goes_first_and_one_in_use_never(void)
{
    checkpoint_store store = {.counts.runs = 1000};
    rp_error error;
    ASSERT(store_open(&store, &error));
    add_evenly(&store, 4);
    checkpoint **kept = store.kept.items;
    kept[0]->wanted_by = kept[1]->wanted_by = kept[2]->wanted_by = store.counts.runs;
    ASSERT_EQ(kept[3], thinning_choose(&store));
    kept[3]->user_count = 1;
    ASSERT_EQ(kept[1], thinning_choose(&store));
    store_close(&store);
    PASS();
}

SUITE(choice)
{
    RUN_TEST(two_drafts_have_the_same_keys_up_to_their_first_difference_and_never_after);
    RUN_TEST(lag_in_the_first_iteration_and_another_origin_count_from_the_start);
    RUN_TEST(the_gaps_between_those_that_stay_grow_with_their_distance);
    RUN_TEST(one_that_no_run_has_wanted_for_long_goes_first_and_one_in_use_never);
}

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(choice);
    GREATEST_MAIN_END();
}
