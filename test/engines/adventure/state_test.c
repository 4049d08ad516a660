/* The state function: it holds everything, and lets in nothing that is out of range. */
#include "engines/adventure/controls.h"
#include "engines/adventure/view.h"

#include <greatest.h>
#include <reprise/reprise.h>

enum { TICK_FRAMES = MIXER_RATE_HZ * 2 / 25, ROUNDS = 60, TICKS_PER_ROUND = 30 };

static rp_system *open_system(void)
{
    rp_error error;
    return rp_open(&(rp_setup){RP_SETUP_HEAD, .name = "test", .home = "."}, NULL, NULL, &error);
}

static game new_game(rp_system *system)
{
    return (game){.system = system,
                  .cat_whim = rp_random_source(system, "cat"),
                  .crab_whim = rp_random_source(system, "crab"),
                  .walk_speed = 4,
                  .now = world_new()};
}

/* Clicks, keys and text in an order that is fixed but without sense. */
static void play_a_round(game *play, int32_t round)
{
    static const int32_t keys[] = {RP_KEY_F(5), RP_KEY_DOWN,   RP_KEY_RETURN, RP_KEY_A,
                                   RP_KEY_F(7), RP_KEY_ESCAPE, RP_KEY_A};
    const rp_event events[] = {
        {RP_EVENT_MOUSE_DOWN, RP_MOUSE_LEFT, .x = round * 67 % SCREEN_WIDTH, .y = 100 + round % 35},
        {RP_EVENT_KEY_DOWN, .code = keys[(size_t)round % COUNT_OF(keys)]},
        {RP_EVENT_TEXT, .text = "é"},
    };
    for (size_t i = 0; i < COUNT_OF(events); i++)
        controls_handle(play, &events[i]);
    for (int32_t tick = 0; tick <= round % TICKS_PER_ROUND; tick++) {
        play->pulses += 4;
        play->light = play->now.next_room == NONE ? FULL_LIGHT - round % 2 : 0;
        game_tick(play);
        sound_render(&play->heard, (int16_t[TICK_FRAMES]){0}, TICK_FRAMES);
    }
}

TEST look_and_sound_alike(game a, game b)
{
    static view views[2];
    int16_t samples[2][TICK_FRAMES];
    game *games[] = {&a, &b};
    for (size_t i = 0; i < 2; i++) {
        view_init(&views[i]);
        view_draw(&views[i], games[i], false);
        sound_render(&games[i]->heard, samples[i], TICK_FRAMES);
    }
    ASSERT_MEM_EQ(views[0].pixels, views[1].pixels, sizeof views[0].pixels);
    ASSERT_MEM_EQ(views[0].colors, views[1].colors, sizeof views[0].colors);
    ASSERT_MEM_EQ(samples[0], samples[1], sizeof samples[0]);
    PASS();
}

TEST a_new_game_that_is_given_the_state_of_another_looks_and_sounds_like_it(void)
{
    rp_system *system = open_system();
    ASSERT(system);
    game original = new_game(system);
    for (int32_t round = 0; round < ROUNDS; round++) {
        play_a_round(&original, round);
        game copy = new_game(system);
        ASSERT(rp_game_save(system, "state", game_visit, &original));
        ASSERT(rp_game_load(system, "state", game_visit, &copy));
        CHECK_CALL(look_and_sound_alike(original, copy));
    }
    ASSERT_EQ(RP_OK, rp_close(system, NULL));
    PASS();
}

typedef struct field {
    const char *name;
    int32_t value;
} field;

static void visit_field(void *user, rp_state *state)
{
    field *only = user;
    rp_state_i32(state, only->name, &only->value);
}

TEST a_state_with_an_index_out_of_range_is_refused(void)
{
    static const field highest[] = {
        {"room", ROOM_COUNT - 1},       {"next_room", ROOM_COUNT - 1},
        {"held", ITEM_COUNT - 1},       {"errand", THING_COUNT - 1},
        {"slot", SLOT_COUNT - 1},       {"overlay", OVERLAY_COUNT - 1},
        {"player.x", SCREEN_WIDTH - 1}, {"cat.goal_y", STAGE_HEIGHT - 1},
    };
    rp_system *system = open_system();
    ASSERT(system);
    for (size_t i = 0; i < COUNT_OF(highest); i++) {
        const int32_t values[] = {highest[i].value, highest[i].value + 1, NONE - 1};
        for (size_t k = 0; k < COUNT_OF(values); k++) {
            game play = new_game(system);
            ASSERT(
                rp_game_save(system, "state", visit_field, &(field){highest[i].name, values[k]}));
            ASSERT_EQm(highest[i].name, k == 0, rp_game_load(system, "state", game_visit, &play));
        }
    }
    ASSERT_EQ(RP_OK, rp_close(system, NULL));
    PASS();
}

SUITE(adventure_state_suite)
{
    RUN_TEST(a_new_game_that_is_given_the_state_of_another_looks_and_sounds_like_it);
    RUN_TEST(a_state_with_an_index_out_of_range_is_refused);
}
