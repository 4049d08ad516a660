/* driver seeks|rewinds SEED FILE [CORE | PROGRAM ARGS... | -e ENGINE]: steers a player at random.
 * `seeks` compares each view with that of playing FILE from the start. `rewinds` records into FILE,
 * and compares the file with the play that was kept. */
#include "common/hash.h"
#include "common/text.h"
#include "runner/draft/draft.h"
#include "runner/player/player.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { STEP_US = 2000, MOST_POSITIONS = 4096, SEEK_COUNT = 40, ACTION_COUNT = 90, KEY_COUNT = 6 };

static player steered;
static uint64_t random_state;

static uint32_t below(uint64_t bound)
{
    random_state = hash_pair(random_state, 1);
    return (uint32_t)((random_state >> 32) * bound >> 32);
}

static void require(bool holds, const char *what)
{
    if (holds)
        return;
    printf("at position %" PRIu64 ": %s; %s\n", player_position(&steered), what,
           steered.results.has_failed ? steered.results.failure.message : steered.notice);
    exit(EXIT_FAILURE);
}

static void settle(void)
{
    do {
        player_step(&steered, STEP_US);
        require(!steered.is_closed, "the player has closed");
    } while (!player_is_still(&steered) || !steered.view->of.has_fields);
}

static uint64_t hash_view(void)
{
    const remote_view *view = &steered.view->of;
    uint64_t sum = hash_pair(view->time_us, XXH3_64bits(view->controls.keys, RP_KEY_COUNT));
    for (size_t i = 0; i < view->fields.count; i++)
        sum = hash_pair(sum, field_hash(&view->fields.items[i]));
    require(steered.picture != NULL, "there is no picture");
    const buffer *pixels = &steered.picture->of.decoded.memory;
    return hash_pair(sum, XXH3_64bits(pixels->data, pixels->size));
}

static void open_paused(const job *work)
{
    rp_error error;
    require(player_open(&steered, work, player_usual_budget(), &error), "it does not open");
    steered.wants_fields = true;
    player_pause(&steered, true);
    settle();
}

static void close_and_report(void)
{
    verdict judged;
    printf("%" PRIu64 " of %" PRIu64 " runs went on from a checkpoint\n",
           steered.store.counts.runs_gone_on, steered.run_count);
    player_close(&steered, &judged);
    printf("%s: %s\n", result_name(judged.result), judged.message);
}

/* ---- Seeks ---- */

static void play_briefly(void)
{
    const uint64_t end = player_position(&steered) + below(8);
    player_pause(&steered, false);
    while (!steered.is_paused && player_position(&steered) < end)
        player_step(&steered, STEP_US);
    player_pause(&steered, true);
}

static void seek_at_random(const job *work)
{
    static uint64_t views[MOST_POSITIONS];
    open_paused(work);
    const uint64_t length = steered.outline.iterations;
    for (uint64_t position = 1; position <= length; position++) {
        player_seek(&steered, (int64_t)position);
        settle();
        views[position] = hash_view();
    }
    close_and_report();

    open_paused(work);
    for (int i = 0; i < SEEK_COUNT; i++) {
        const uint64_t position = player_position(&steered);
        const uint64_t wanted = i % 3 == 0 && position > 1 ? position - 1 : 1 + below(length);
        if (below(4) == 0) { /* one that is given up */
            player_seek(&steered, 1 + below(length));
            player_step(&steered, below(STEP_US));
        }
        player_seek(&steered, (int64_t)wanted);
        settle();
        require(player_position(&steered) == wanted, "the seek has ended elsewhere");
        require(hash_view() == views[wanted], "the view differs after a seek");
        if (below(3) == 0 && wanted < length) {
            play_briefly();
            settle();
            require(hash_view() == views[player_position(&steered)], "the view differs in play");
        }
    }
    close_and_report();
}

/* ---- Rewinds ---- */

/* The play that is kept: the keys that each position has held, a bit each, and its view. */
typedef struct play {
    uint64_t length;
    uint32_t keys[MOST_POSITIONS];
    uint64_t views[MOST_POSITIONS];
} play;

static play kept, slots[SLOT_COUNT];

static void advance(uint32_t *held)
{
    const uint32_t key = below(KEY_COUNT);
    *held ^= 1U << key;
    player_give_input(&steered, &(rp_event){*held >> key & 1 ? RP_EVENT_KEY_DOWN : RP_EVENT_KEY_UP,
                                            .code = RP_KEY_A + (int32_t)key});
    player_advance(&steered);
    settle();
    require(player_position(&steered) == ++kept.length, "it has not gone one iteration on");
    kept.keys[kept.length] = *held;
    kept.views[kept.length] = hash_view();
}

static void expect_kept_view(uint32_t *held)
{
    settle();
    require(steered.is_recording, "the rewind was refused");
    require(player_position(&steered) == kept.length, "the rewind has ended elsewhere");
    require(hash_view() == kept.views[kept.length], "the view differs after a rewind");
    *held = 0;
}

static void act(uint32_t *held)
{
    const uint32_t action = below(20);
    const size_t slot = below(2);
    if (action == 0) {
        for (uint32_t count = 1 + below(3); count > 0; count--) {
            player_rewind(&steered, BACK_ONE_ITERATION);
            kept.length -= kept.length > 1;
            player_step(&steered, below(STEP_US));
        }
        expect_kept_view(held);
    } else if (action <= 2) {
        slots[steered.takes.next_slot] = kept;
        player_keep_slot(&steered);
    } else if (action <= 4 && slots[slot].length > 0) {
        player_rewind_to_slot(&steered, slot);
        kept = slots[slot];
        expect_kept_view(held);
    } else {
        advance(held);
    }
}

static void expect_kept_input(const char *path)
{
    origin base = {0};
    draft file = {0};
    rp_error error;
    require(draft_load(&file, &base, path, &error), "the file does not open");
    require(file.length == kept.length + 1, "the file has another length"); /* a stop takes one */
    for (uint64_t position = kept.length; position > 0; position--) {
        rp_input input;
        draft_truncate(&file, position);
        draft_final_input(&file, &input);
        for (int key = 0; key < KEY_COUNT; key++)
            require(input.keys[RP_KEY_A + key] == (kept.keys[position] >> key & 1),
                    "the file has other input");
    }
    draft_clear(&file);
    origin_clear(&base);
}

static void rewind_at_random(const job *work)
{
    uint32_t held = 0;
    open_paused(work);
    kept.length = player_position(&steered);
    require(kept.length == 1, "it has not paused at once");
    kept.views[1] = hash_view();
    for (int i = 0; i < ACTION_COUNT; i++)
        act(&held);
    close_and_report();
    expect_kept_input(work->options.record);
}

int main(int argc, char **argv)
{
    if (argc < 4)
        return 2;
    const bool records = strcmp(argv[1], "rewinds") == 0;
    job work = {.captures_output = true};
    random_state = strtoull(argv[2], NULL, 10);
    *(records ? &work.options.record : &work.options.replay) = argv[3];
    if (argc > 5 && strcmp(argv[4], "-e") == 0) {
        work.options.engine = argv[5];
    } else if (argc > 4 && text_ends_with(argv[4], "_libretro.so")) {
        work.options.core = argv[4];
        work.options.game = argv[5];
        work.options.engine = "libretro";
    } else if (argc > 4) {
        work.program = argv + 4;
        work.options.engine = records ? path_name(argv[4]) : NULL;
    }
    (records ? rewind_at_random : seek_at_random)(&work);
    return 0;
}
