/* Walking, and the puzzle's rules. */
#include "engines/adventure/story.h"

#include "engines/adventure/palette.h"

#include <greatest.h>
#include <stdlib.h>

enum { FACT_SETS = 1 << FACT_COUNT };

static uint32_t facts_after(uint32_t facts, int32_t thing, int32_t held)
{
    world now = world_new();
    now.facts = facts;
    now.errand = thing;
    now.held = held;
    story_finish_errand(&now);
    return now.facts;
}

/* Marks every set of facts that follows from `start`. The lamp is behind the locked door. */
static void explore(uint32_t start, bool reached[FACT_SETS])
{
    uint32_t queue[FACT_SETS] = {start};
    size_t count = 1;
    reached[start] = true;
    for (size_t i = 0; i < count; i++) {
        for (int32_t move = 0; move < THING_COUNT * (ITEM_COUNT + 1); move++) {
            int32_t thing = move % THING_COUNT;
            int32_t held = move / THING_COUNT - 1;
            if ((held != NONE && !(queue[i] & BIT(held))) ||
                (thing == THING_LAMP && !(queue[i] & BIT(UNLOCKED_TOWER))))
                continue;
            uint32_t next = facts_after(queue[i], thing, held);
            if (!reached[next])
                queue[count++] = next;
            reached[next] = true;
        }
    }
}

static bool can_be_won(uint32_t start)
{
    bool reached[FACT_SETS] = {false};
    explore(start, reached);
    for (uint32_t facts = 0; facts < FACT_SETS; facts++) {
        if (reached[facts] && facts & BIT(LIT_LAMP))
            return true;
    }
    return false;
}

TEST no_move_makes_the_game_impossible_to_win(void)
{
    bool reached[FACT_SETS] = {false};
    explore(0, reached);
    for (uint32_t facts = 0; facts < FACT_SETS; facts++)
        ASSERT(!reached[facts] || can_be_won(facts));
    PASS();
}

TEST the_lamp_is_lit_only_after_every_other_deed(void)
{
    const uint32_t deeds = FACT_SETS - BIT(ITEM_COUNT);
    bool reached[FACT_SETS] = {false};
    explore(0, reached);
    for (uint32_t facts = 0; facts < FACT_SETS; facts++) {
        if (reached[facts] && facts & BIT(LIT_LAMP))
            ASSERT_EQ(deeds, facts & deeds);
    }
    PASS();
}

TEST every_thing_can_be_clicked(void)
{
    uint32_t found = 0;
    world now = world_new();
    for (now.room = 0; now.room < ROOM_COUNT; now.room++) {
        for (int32_t i = 0; i < SCREEN_WIDTH * STAGE_HEIGHT; i += 7) {
            int32_t thing = story_thing_at(&now, (point){i % SCREEN_WIDTH, i / SCREEN_WIDTH});
            found |= thing == NONE ? 0 : BIT(thing);
        }
    }
    ASSERT_EQ(BIT(THING_COUNT) - 1, found);
    PASS();
}

TEST every_walk_arrives_in_steps_no_longer_than_the_stride(void)
{
    for (int32_t trial = 0; trial < 2000; trial++) {
        int32_t stride = 2 + trial % 59;
        actor walker = world_new().player;
        actor_send(&walker, ROOM_HARBOUR, (point){trial * 7 % 400 - 40, 130 + trial % 37});
        for (int32_t steps = 0; actor_is_walking(&walker); steps++) {
            point before = walker.at;
            actor_step(&walker, stride);
            ASSERT(abs(walker.at.x - before.x) <= stride);
            ASSERT(steps <= 2 * SCREEN_WIDTH / stride);
        }
    }
    PASS();
}

SUITE(adventure_story_suite)
{
    RUN_TEST(no_move_makes_the_game_impossible_to_win);
    RUN_TEST(the_lamp_is_lit_only_after_every_other_deed);
    RUN_TEST(every_thing_can_be_clicked);
    RUN_TEST(every_walk_arrives_in_steps_no_longer_than_the_stride);
}
