/* The filter, the pins, changes and differences, and which keys the watch takes. */
#include "test/gui/watch/scene.h"

#include "gui/watch/row_view.h"

#include <greatest.h>

static watch_scene scene;

static void begin(void)
{
    scene_open(&scene);
    scene_add(&scene, "cars[].speed", FIELD_SIGNED, 4, 100);
    scene_add(&scene, "cars[].fuel", FIELD_SIGNED, 4, 200);
    scene_add(&scene, "lives", FIELD_UNSIGNED, 1, 3);
    scene_add(&scene, "Score", FIELD_UNSIGNED, 1, 70);
}

static void press(int32_t chord)
{
    stage_key(&scene.stage, chord);
}

static float height_of(const char *name)
{
    const draw_command *row = scene_row(&scene, name);
    return row ? row->area.y : STAGE_HEIGHT;
}

TEST without_fields_it_says_how_to_get_some(void)
{
    begin();
    const field_table *const tables[] = {NULL, &(field_table){0}};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        scene.view.fields = tables[i];
        press(CTRL + RP_KEY_RETURN);
        ASSERT(scene_shows(&scene, "This game shows no fields."));
        const buffer *texts = &scene.stage.widgets.texts;
        ASSERT(memmem(texts->data, texts->size, "--watch", strlen("--watch")));
    }
    ASSERT_EQ(0, scene.wanted_count);
    PASS();
}

TEST single_values_come_first(void)
{
    begin();
    ASSERT(height_of("lives") < height_of("Score"));
    ASSERT(height_of("Score") < height_of("cars[0].speed"));
    ASSERT(scene_row(&scene, "cars[3].fuel"));
    PASS();
}

TEST a_filter_finds_parts_of_names_in_either_case(void)
{
    begin();
    scene_filter(&scene, "sCO");
    ASSERT(scene_has_selected(&scene, "Score"));
    ASSERT_FALSE(scene_row(&scene, "lives"));
    scene_filter(&scene, "nothing");
    press(RP_KEY_DOWN);
    press(CTRL + RP_KEY_RETURN);
    ASSERT(scene_shows(&scene, "No value matches the filter."));
    ASSERT_EQ(0, scene.wanted_count);
    PASS();
}

TEST an_index_finds_one_item_of_a_list(const char *filter)
{
    begin();
    scene_filter(&scene, filter);
    ASSERT(scene_row(&scene, "cars[2].speed"));
    ASSERT_EQ(!strchr(filter, '.'), scene_row(&scene, "cars[2].fuel") != NULL);
    ASSERT_FALSE(scene_row(&scene, "cars[1].speed") || scene_row(&scene, "cars[3].speed"));
    ASSERT_FALSE(scene_row(&scene, "lives"));
    PASS();
}

TEST a_pin_stays_at_the_top_whatever_is_listed(void)
{
    begin();
    scene_filter(&scene, "cars[3].fuel");
    press(RP_KEY_RETURN);
    scene_filter(&scene, "lives");
    ASSERT(height_of("cars[3].fuel") < height_of("lives"));
    press(CTRL + RP_KEY_LETTER('D'));
    ASSERT(scene_shows(&scene, "203"));
    ASSERT_FALSE(scene_row(&scene, "lives"));
    press(RP_KEY_RETURN);
    ASSERT_FALSE(scene_row(&scene, "cars[3].fuel"));
    PASS();
}

TEST a_pin_follows_its_name_and_outlasts_its_value(void)
{
    begin();
    press(RP_KEY_RETURN);
    press(KEY_HOME);
    fields_clear(&scene.now);
    scene_add(&scene, "other", FIELD_UNSIGNED, 1, 8);
    press(CTRL + RP_KEY_RETURN);
    ASSERT(scene_has_selected(&scene, "lives") && scene_shows(&scene, "missing"));
    ASSERT_EQ(0, scene.wanted_count);
    scene_add(&scene, "lives", FIELD_UNSIGNED, 1, 9);
    press(CTRL + RP_KEY_RETURN);
    ASSERT_EQ(fields_find(&scene.now, "lives"), scene.wanted.of);
    PASS();
}

TEST many_pins_leave_room_for_the_list_and_can_all_be_reached(void)
{
    begin();
    scene_add(&scene, "many", FIELD_SIGNED, 50, 0);
    scene_filter(&scene, "many");
    for (size_t i = 0; i < 40; i++) {
        press(RP_KEY_RETURN);
        press(RP_KEY_DOWN);
    }
    scene_filter(&scene, "lives");
    ASSERT(scene_row(&scene, "lives") && scene_row(&scene, "many[0]"));
    press(RP_KEY_UP);
    ASSERT(scene_row(&scene, "many[39]"));
    PASS();
}

TEST a_changed_value_shows_its_old_one_and_can_be_listed_alone(void)
{
    begin();
    scene_change(&scene, "Score", 75);
    ASSERT_EQ(COLOUR_WARNING, scene_shows(&scene, "75"));
    ASSERT(scene_shows(&scene, "70"));
    ASSERT_EQ(COLOUR_TEXT, scene_shows(&scene, "101"));
    ASSERT(stage_click_on(&scene.stage, "Changed"));
    ASSERT(scene_row(&scene, "Score") && scene_shows(&scene, "was 70"));
    ASSERT_FALSE(scene_row(&scene, "lives"));
    scene.view.before = NULL;
    ASSERT(scene_shows(&scene, "No value has just changed."));
    PASS();
}

TEST changed_texts_and_new_items_count_as_changed(void)
{
    begin();
    put_bytes(&fields_add(&scene.before, "tags[]", FIELD_TEXT)->data, "a\0b\0c", 6);
    put_bytes(&fields_add(&scene.now, "tags[]", FIELD_TEXT)->data, "a\0bb\0c\0d", 9);
    put_u64(&fields_find(&scene.now, "cars[].fuel")->data, 0);
    press(CTRL + RP_KEY_LETTER('D'));
    ASSERT(scene_row(&scene, "tags[1]") && scene_row(&scene, "tags[3]"));
    ASSERT(scene_row(&scene, "cars[4].fuel"));
    ASSERT_EQ(3, scene.panel.rows.count);
    PASS();
}

TEST a_float_has_no_more_digits_than_it_needs(void)
{
    begin();
    const double real = 0.1f;
    uint64_t bits;
    memcpy(&bits, &real, sizeof bits);
    scene_add(&scene, "x", FIELD_REAL, 1, bits);
    ASSERT(scene_shows(&scene, "0.1"));
    PASS();
}

TEST values_that_differ_from_the_recording_are_marked_and_come_first(void)
{
    begin();
    static const verdict failure = {
        .first = {.fields_iteration = 9,
                  .field_count = 3,
                  .fields = {{"cars[2].fuel", "1", "2"}, {"Score", "4", "5"}, {"gone", "1", ""}},
                  .watched = {7, 1, {{"cars[2].fuel", "6", "202"}}}}};
    scene.view.failure = &failure;
    ASSERT(height_of("cars[2].fuel") < height_of("lives"));
    ASSERT(scene_shows(&scene, "Recorded after iteration 7: 6"));
    scene_filter(&scene, "s");
    ASSERT_EQ(COLOUR_BAD, scene_shows(&scene, "202"));
    ASSERT_EQ(COLOUR_BAD, scene_shows(&scene, "70"));
    ASSERT_EQ(COLOUR_TEXT, scene_shows(&scene, "201"));
    PASS();
}

TEST one_click_pins_a_value_or_asks_for_an_expectation(void)
{
    begin();
    const float y = height_of("cars[1].fuel") + WATCH_ROW_HEIGHT / 2.0f;
    const float x = WATCH_WIDTH - SPACE_M - WATCH_ROW_HEIGHT / 2.0f;
    stage_click(&scene.stage, WATCH_WIDTH / 2.0f, y);
    ASSERT(scene_has_selected(&scene, "cars[1].fuel"));
    stage_click(&scene.stage, x, y + WATCH_ROW_HEIGHT);
    ASSERT_EQ(1, scene.wanted_count);
    ASSERT_STR_EQ("cars[].fuel", scene.wanted.of->name);
    ASSERT_EQ(2, scene.wanted.index);

    scene.view.can_expect = false;
    stage_click(&scene.stage, x, y);
    stage_click_on(&scene.stage, "Expect");
    press(CTRL + RP_KEY_RETURN);
    ASSERT_EQ(1, scene.wanted_count);
    stage_click(&scene.stage, SPACE_L, y);
    ASSERT(height_of("cars[1].fuel") < height_of("lives"));
    PASS();
}

TEST the_keys_of_the_player_are_left_to_it(void)
{
    begin();
    for (const char *letter = "PEITQMBK"; *letter; letter++)
        press(CTRL + RP_KEY_LETTER(*letter));
    press(RP_KEY_TAB);
    press(RP_KEY_ESCAPE);
    ASSERT_EQ(10, scene.events_left_over);
    press(RP_KEY_SPACE);
    stage_type(&scene.stage, "x");
    press(RP_KEY_ESCAPE);
    ASSERT_EQ(10, scene.events_left_over);
    ASSERT_STR_EQ("", scene.panel.filter.text);
    ASSERT_EQ(0, scene.stage.widgets.focus);
    PASS();
}

TEST without_the_keyboard_it_takes_no_key(void)
{
    begin();
    stage_type(&scene.stage, "s");
    scene.view.has_keyboard = false;
    ASSERT(stage_click_on(&scene.stage, "s"));
    const int32_t chords[] = {RP_KEY_DOWN,   RP_KEY_RETURN,    CTRL + RP_KEY_RETURN,
                              RP_KEY_ESCAPE, RP_KEY_BACKSPACE, CTRL + RP_KEY_LETTER('D')};
    for (size_t i = 0; i < COUNT_OF(chords); i++)
        press(chords[i]);
    stage_type(&scene.stage, "x");
    ASSERT_EQ(COUNT_OF(chords) + 1, scene.events_left_over);
    PASS();
}

SUITE(watched_lists)
{
    RUN_TEST(without_fields_it_says_how_to_get_some);
    RUN_TEST(single_values_come_first);
    RUN_TEST(a_filter_finds_parts_of_names_in_either_case);
    static const char *const filters[] = {"2", " cars[2", "cars[2].sp", "cars[2].speed"};
    for (size_t i = 0; i < COUNT_OF(filters); i++)
        RUN_TEST1(an_index_finds_one_item_of_a_list, filters[i]);
    RUN_TEST(a_pin_stays_at_the_top_whatever_is_listed);
    RUN_TEST(a_pin_follows_its_name_and_outlasts_its_value);
    RUN_TEST(many_pins_leave_room_for_the_list_and_can_all_be_reached);
    RUN_TEST(a_changed_value_shows_its_old_one_and_can_be_listed_alone);
    RUN_TEST(changed_texts_and_new_items_count_as_changed);
    RUN_TEST(a_float_has_no_more_digits_than_it_needs);
    RUN_TEST(values_that_differ_from_the_recording_are_marked_and_come_first);
    RUN_TEST(one_click_pins_a_value_or_asks_for_an_expectation);
    RUN_TEST(the_keys_of_the_player_are_left_to_it);
    RUN_TEST(without_the_keyboard_it_takes_no_key);
}
