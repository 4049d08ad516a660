/* Paging through megabytes of RAM, and finding an address or a change in them. */
#include "test/gui/watch/scene.h"

#include "common/units.h"

#include <greatest.h>

#define RAM_SIZE (8 * MIB + 3)

static watch_scene scene;

static void begin(void)
{
    scene_open(&scene);
    scene_add(&scene, "ram", FIELD_BYTES, RAM_SIZE, 0);
    scene_add(&scene, "lives", FIELD_UNSIGNED, 1, 3);
}

static void press(int32_t chord)
{
    stage_key(&scene.stage, chord);
}

TEST the_keys_reach_each_byte_up_to_the_last(void)
{
    begin();
    static const struct {
        int32_t chord;
        const char *selected;
    } steps[] = {
        {RP_KEY_DOWN, "ram[0x0]"},        {RP_KEY_RIGHT, "ram[0x1]"},
        {RP_KEY_DOWN, "ram[0x9]"},        {KEY_END, "ram[0x800002]"},
        {RP_KEY_RIGHT, "ram[0x800002]"},  {RP_KEY_UP, "ram[0x7ffffa]"},
        {CTRL + RP_KEY_UP, "ram[0x0]"},   {RP_KEY_LEFT, "lives"},
        {CTRL + RP_KEY_DOWN, "ram[0x0]"}, {KEY_HOME, "lives"},
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        press(steps[i].chord);
        ASSERTm(steps[i].selected, scene_has_selected(&scene, steps[i].selected));
    }
    press(KEY_END);
    ASSERT(scene_shows(&scene, "800000"));
    PASS();
}

TEST a_page_down_leaves_no_row_out(void)
{
    begin();
    press(RP_KEY_DOWN);
    press(KEY_PAGE_DOWN);
    const size_t last_seen = scene.panel.selected.row;
    press(KEY_PAGE_DOWN);
    ASSERT_EQ(last_seen + 1, scene.panel.first_row);
    PASS();
}

TEST the_wheel_moves_by_the_same_rows_at_both_ends(void)
{
    begin();
    stage_send(&scene.stage, (ui_event){UI_MOVE, WATCH_WIDTH / 2.0f, .y = STAGE_HEIGHT / 2.0f});
    stage_send(&scene.stage, (ui_event){UI_WHEEL, .amount = -1});
    const size_t step = scene.panel.first_row;
    press(KEY_END);
    const size_t last = scene.panel.first_row;
    stage_send(&scene.stage, (ui_event){UI_WHEEL, .amount = 1});
    ASSERT(step > 0);
    ASSERT_EQ(last - step, scene.panel.first_row);
    PASS();
}

TEST an_address_finds_its_byte_and_then_its_neighbours(const char *filter)
{
    begin();
    scene_filter(&scene, filter);
    ASSERT_EQ(1, scene.panel.rows.count);
    ASSERT(scene_shows(&scene, "241 (0xf1)"));
    press(RP_KEY_ESCAPE);
    ASSERT(scene_has_selected(&scene, "ram[0x1f1]"));
    ASSERT(scene_shows(&scene, "0001e8") && scene_shows(&scene, "0001f8"));
    PASS();
}

TEST an_address_past_the_end_finds_nothing(const char *filter)
{
    begin();
    scene_filter(&scene, filter);
    ASSERT(scene_shows(&scene, "No value matches the filter."));
    PASS();
}

TEST a_memory_that_is_named_by_its_address_counts_from_there(void)
{
    scene_open(&scene);
    scene_add(&scene, "ram_c000", FIELD_BYTES, 0x1000, 0);
    scene_add(&scene, "ram_d000", FIELD_BYTES, 0x1000, 0);
    scene_filter(&scene, "0xd012");
    ASSERT_EQ(1, scene.panel.rows.count);
    press(RP_KEY_ESCAPE);
    ASSERT(scene_has_selected(&scene, "ram_d000[0x12]") && scene_shows(&scene, "d010"));
    PASS();
}

TEST a_click_selects_a_byte_which_can_be_expected(void)
{
    begin();
    ASSERT(scene_shows(&scene, "1b"));
    stage_click_on(&scene.stage, "1b");
    stage_click_on(&scene.stage, "Expect");
    ASSERT_EQ(1, scene.wanted_count);
    ASSERT_EQ(0x1b, scene.wanted.index);
    PASS();
}

TEST changed_bytes_are_marked_and_found_anywhere(void)
{
    begin();
    scene_change(&scene, "ram[5]", 0xee);
    scene_change(&scene, "ram[0x400100]", 1);
    scene_change(&scene, "ram[0x800002]", 1);
    ASSERT_EQ(COLOUR_WARNING, scene_shows(&scene, "ee"));
    ASSERT_EQ(COLOUR_TEXT, scene_shows(&scene, "06"));
    press(CTRL + RP_KEY_LETTER('D'));
    ASSERT_EQ(3, scene.panel.rows.count);
    ASSERT(scene_row(&scene, "ram[0x400100]") && scene_row(&scene, "ram[0x800002]"));

    press(RP_KEY_DOWN);
    scene_change(&scene, "ram[5]", 5);
    ASSERT(scene_has_selected(&scene, "ram[0x400100]"));
    PASS();
}

TEST a_memory_that_shrinks_is_still_shown(void)
{
    begin();
    press(KEY_END);
    field *ram = fields_find(&scene.now, "ram");
    ram->data.size = ram->width = 12;
    ASSERT(scene_shows(&scene, "0b") && scene_row(&scene, "lives"));
    ASSERT_FALSE(scene_shows(&scene, "0c"));
    PASS();
}

SUITE(watched_memory)
{
    RUN_TEST(the_keys_reach_each_byte_up_to_the_last);
    RUN_TEST(a_page_down_leaves_no_row_out);
    RUN_TEST(the_wheel_moves_by_the_same_rows_at_both_ends);
    static const char *const found[] = {"ram[0x1f1]", "RAM[497", "497", "0x1F1"};
    for (size_t i = 0; i < COUNT_OF(found); i++)
        RUN_TEST1(an_address_finds_its_byte_and_then_its_neighbours, found[i]);
    static const char *const lacking[] = {"ram[0x800003]", "18446744073709551615", "ram[-1]"};
    for (size_t i = 0; i < COUNT_OF(lacking); i++)
        RUN_TEST1(an_address_past_the_end_finds_nothing, lacking[i]);
    RUN_TEST(a_memory_that_is_named_by_its_address_counts_from_there);
    RUN_TEST(a_click_selects_a_byte_which_can_be_expected);
    RUN_TEST(changed_bytes_are_marked_and_found_anywhere);
    RUN_TEST(a_memory_that_shrinks_is_still_shown);
}
