/* One state function names, saves and loads a game's fields. */
#include "common/os/file.h"
#include "common/state.h"
#include "test/common/fixture.h"

#include <greatest.h>

typedef struct world {
    int32_t room, x;
    double speed;
    char name[8];
    uint8_t ram[4];
    size_t car_count;
    struct {
        int16_t wheels[2];
        bool parked;
    } cars[3];
    uint32_t cache;
} world;

static const world sample = {
    2, -7, 0.5, "héllo", {1, 2, 3, 4}, 2, {{{5, 6}, true}, {{-1, 8}, false}}, 99};

static void visit(void *user, rp_state *state)
{
    world *game = user;
    rp_state_begin_group(state, "player");
    rp_state_i32(state, "x", &game->x);
    rp_state_value(state, "speed", RP_DOUBLE, &game->speed);
    rp_state_text(state, "name", game->name, sizeof game->name);
    rp_state_end(state);
    rp_state_range(state, "room", &game->room, 0, 3);
    rp_state_array(state, "ram", RP_U8, game->ram, sizeof game->ram);
    game->car_count = rp_state_begin_list(state, "cars", game->car_count, COUNT_OF(game->cars));
    for (size_t i = 0; i < game->car_count; i++) {
        rp_state_array(state, "wheels", RP_I16, game->cars[i].wheels, 2);
        rp_state_bool(state, "parked", &game->cars[i].parked);
    }
    rp_state_end(state);
    if (rp_state_begin_unchecked(state)) {
        rp_state_u32(state, "cache", &game->cache);
        rp_state_end(state);
    }
}

/* "NAME=VALUE" as a failure would print it, or "". */
static const char *shown(const world *original, state_mode mode, const char *name)
{
    static char text[FIELD_NAME_SIZE + FIELD_VALUE_SIZE];
    world game = *original;
    rp_state state = {0};
    size_t index;
    const field *column =
        state_visit(&state, mode, visit, &game) ? fields_locate(&state.table, name, &index) : NULL;
    text[0] = '\0';
    if (column) {
        field_value_name(column, index, text);
        const size_t length = strlen(text);
        text[length] = '=';
        field_value_text(column, index, text + length + 1);
    }
    state_clear(&state);
    return text;
}

TEST every_value_has_a_name(void)
{
    const char *const cases[][2] = {
        {"player.x", "player.x=-7"},
        {"player.speed", "player.speed=0.5"},
        {"player.name", "player.name=\"héllo\""},
        {"ram[0x3]", "ram[3]=4"},
        {"cars.count", "cars.count=2"},
        {"cars[0].parked", "cars[0].parked=1"},
        {"cars[1].wheels[0]", "cars[1].wheels[0]=-1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ASSERT_STR_EQ(cases[i][1], shown(&sample, STATE_CHECKED, cases[i][0]));
    PASS();
}

TEST a_name_that_is_wrong_or_out_of_range_finds_nothing(void)
{
    const char *const names[] = {"x",
                                 "ram",
                                 "ram[4]",
                                 "ram[-1]",
                                 "ram[",
                                 "cars[2].parked",
                                 "cars[0].wheels[2]",
                                 "cars[0].parked[1]",
                                 "room[1]",
                                 "cars[].parked",
                                 ""};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ASSERT_STR_EQm(names[i], "", shown(&sample, STATE_CHECKED, names[i]));
    PASS();
}

TEST an_unchecked_field_is_saved_and_not_checked(void)
{
    ASSERT_STR_EQ("", shown(&sample, STATE_CHECKED, "cache"));
    ASSERT_STR_EQ("cache=99", shown(&sample, STATE_WHOLE, "cache"));
    PASS();
}

TEST a_saved_game_loads_whole(void)
{
    rp_system *system = fixture_start(NULL);
    world saved = sample;
    world loaded = {0};
    ASSERT(rp_game_save(system, "a.sav", visit, &saved));
    ASSERT(rp_game_load(system, "a.sav", visit, &loaded));
    const char *const names[] = {"room",  "player.x",       "player.speed",      "player.name",
                                 "cache", "cars[0].parked", "cars[1].wheels[0]", "ram[2]"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char expected[FIELD_NAME_SIZE + FIELD_VALUE_SIZE];
        snprintf(expected, sizeof expected, "%s", shown(&sample, STATE_WHOLE, names[i]));
        ASSERT_STR_EQ(expected, shown(&loaded, STATE_WHOLE, names[i]));
    }
    PASS();
}

typedef struct later_world {
    int64_t room;
    int32_t gold;
    uint8_t ram[6];
} later_world;

static void visit_later(void *user, rp_state *state)
{
    later_world *game = user;
    rp_state_array(state, "ram", RP_U8, game->ram, sizeof game->ram);
    rp_state_i32(state, "gold", &game->gold);
    rp_state_i64(state, "room", &game->room);
}

TEST a_save_loads_into_a_game_with_new_wider_and_reordered_fields(void)
{
    rp_system *system = fixture_start(NULL);
    world saved = sample;
    later_world loaded = {.gold = 50, .ram = {[5] = 9}};
    ASSERT(rp_game_save(system, "a.sav", visit, &saved));
    ASSERT(rp_game_load(system, "a.sav", visit_later, &loaded));
    ASSERT(loaded.room == 2 && loaded.gold == 50 && loaded.ram[3] == 4 && loaded.ram[5] == 9);
    PASS();
}

TEST a_load_that_fails_halfway_changes_nothing(void)
{
    rp_system *system = fixture_start(NULL);
    world saved = sample;
    world game = {.room = 1, .x = 3};
    saved.room = 4;
    ASSERT(rp_game_save(system, "a.sav", visit, &saved));
    ASSERT_FALSE(rp_game_load(system, "a.sav", visit, &game));
    ASSERT(game.room == 1 && game.x == 3 && game.car_count == 0);
    PASS();
}

TEST no_damaged_or_missing_save_loads(void)
{
    rp_system *system = fixture_start(NULL);
    world game = sample;
    ASSERT_FALSE(rp_game_load(system, "a.sav", visit, &game));
    ASSERT(rp_game_save(system, "a.sav", visit, &game));
    uint8_t bytes[1024];
    const rp_bytes whole = rp_file_read(system, "a.sav");
    ASSERT(whole.size < sizeof bytes);
    for (size_t i = 0; i < whole.size; i++) {
        memcpy(bytes, whole.data, whole.size);
        ASSERT(rp_file_write(system, "b.sav", bytes, i));
        ASSERT_FALSE(rp_game_load(system, "b.sav", visit, &game));
        bytes[i] ^= 1;
        ASSERT(rp_file_write(system, "b.sav", bytes, whole.size));
        ASSERT_FALSE(rp_game_load(system, "b.sav", visit, &game));
    }
    PASS();
}

TEST a_file_name_cannot_leave_the_games_folder(void)
{
    rp_system *system = fixture_start(NULL);
    system->setup.home = "saves";
    const char *const names[] = {"", "/a", "../a", "b/../../a", "b//a", "b/"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        ASSERT_FALSEm(names[i], rp_file_write(system, names[i], "x", 1));
    ASSERT(rp_file_write(system, "b/..a", "x", 1));
    ASSERT(os_exists("saves/b/..a") && !os_exists("a"));
    PASS();
}

TEST a_file_is_read_from_the_disk_once_and_kept_once(void)
{
    fixture *notes;
    rp_error error;
    rp_system *system = fixture_start(&notes);
    system->setup.home = ".";
    ASSERT(os_write_file("once", (rp_bytes){(const uint8_t *)"old", 3}, &error));
    ASSERT_STR_EQ("old", (const char *)rp_file_read(system, "once").data);
    ASSERT(os_write_file("once", (rp_bytes){(const uint8_t *)"new", 3}, &error));
    ASSERT_STR_EQ("old", (const char *)rp_file_read(system, "once").data);
    ASSERT_EQ(1, notes->kept_files);
    PASS();
}

static void visit_badly(void *user, rp_state *state)
{
    rp_state_begin_list(state, "outer", 0, 0);
    if (user)
        rp_state_begin_list(state, "inner", 0, 0);
}

TEST a_state_function_that_breaks_the_rules_is_told_how(void)
{
    rp_state state = {0};
    ASSERT_FALSE(state_visit(&state, STATE_WHOLE, visit_badly, &state));
    ASSERT(strstr(state.error.message, "a list inside a list"));
    ASSERT_FALSE(state_visit(&state, STATE_WHOLE, visit_badly, NULL));
    ASSERT(strstr(state.error.message, "does not end"));
    state_clear(&state);
    PASS();
}

SUITE(game_state)
{
    RUN_TEST(every_value_has_a_name);
    RUN_TEST(a_name_that_is_wrong_or_out_of_range_finds_nothing);
    RUN_TEST(an_unchecked_field_is_saved_and_not_checked);
    RUN_TEST(a_saved_game_loads_whole);
    RUN_TEST(a_save_loads_into_a_game_with_new_wider_and_reordered_fields);
    RUN_TEST(a_load_that_fails_halfway_changes_nothing);
    RUN_TEST(no_damaged_or_missing_save_loads);
    RUN_TEST(a_file_name_cannot_leave_the_games_folder);
    RUN_TEST(a_file_is_read_from_the_disk_once_and_kept_once);
    RUN_TEST(a_state_function_that_breaks_the_rules_is_told_how);
}
