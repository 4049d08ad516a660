/* Buttons, the focus, lists and labels. */
#include "gui/ui/widgets.h"

#include "common/text.h"
#include "test/gui/stage.h"

#include <greatest.h>

enum { ROW_COUNT = 1000, ROW_HEIGHT = 20, LIST_TOP = 100, LIST_HEIGHT = 200 };

static stage scene;
static struct sample {
    int first, last, disabled, opened;
    size_t rows_drawn;
    list_state list;
    bool inert;
} sample;

static void draw_row(void *user, ui *widgets, size_t index, box area)
{
    (void)user;
    char text[DURATION_TEXT_SIZE];
    text_format(text, sizeof text, "row %zu", index);
    ui_label(widgets, area, INK_BODY, text);
    sample.rows_drawn++;
}

static void draw_sample(void *user, ui *widgets)
{
    (void)user;
    box row = {0, 0, STAGE_WIDTH, CONTROL_HEIGHT};
    widgets->inert = sample.inert;
    sample.rows_drawn = 0;
    sample.first += ui_button_left(widgets, &row, (button){.label = "First"});
    sample.disabled +=
        ui_button_left(widgets, &row, (button){"Off", .shortcut = RP_KEY_F(2), .disabled = true});
    sample.last += ui_button_left(widgets, &row, (button){"Last", .shortcut = RP_KEY_F(1)});
    sample.opened += ui_list(widgets, "list", (box){0, LIST_TOP, 300, LIST_HEIGHT}, &sample.list,
                             (list_rows){ROW_COUNT, ROW_HEIGHT, draw_row, NULL});
    ui_label(widgets, (box){0, 400, 5 * CHARACTER_WIDTH, LINE_HEIGHT}, INK_BODY, "größere Wörter");
    ui_paragraph(widgets, &(box){0, 500, 8 * CHARACTER_WIDTH, 4 * LINE_HEIGHT}, INK_BODY,
                 "one two three\nunbreakable and more");
}

static void begin(void)
{
    sample = (struct sample){0};
    stage_set(&scene, draw_sample, NULL);
}

TEST a_button_needs_both_the_press_and_the_release(void)
{
    begin();
    stage_send(&scene, (ui_event){UI_PRESS, .x = 10, .y = 10});
    stage_send(&scene, (ui_event){UI_RELEASE, .x = 700, .y = 10});
    stage_send(&scene, (ui_event){UI_PRESS, .x = 700, .y = 10});
    stage_send(&scene, (ui_event){UI_RELEASE, .x = 10, .y = 10});
    ASSERT_EQ(0, sample.first);
    ASSERT(stage_click_on(&scene, "First"));
    ASSERT_EQ(1, sample.first);
    PASS();
}

TEST tab_goes_round_and_passes_over_what_is_disabled(void)
{
    begin();
    stage_key(&scene, RP_KEY_TAB);
    stage_key(&scene, RP_KEY_TAB);
    stage_key(&scene, RP_KEY_SPACE);
    ASSERT_EQ(1, sample.last);
    stage_key(&scene, RP_KEY_TAB);
    stage_key(&scene, RP_KEY_TAB);
    stage_key(&scene, RP_KEY_RETURN);
    ASSERT_EQ(1, sample.first);
    stage_key(&scene, SHIFT + RP_KEY_TAB);
    ASSERT_EQ(ui_name("list"), scene.widgets.focus);
    PASS();
}

TEST disabled_and_inert_buttons_do_nothing(void)
{
    begin();
    ASSERT(stage_click_on(&scene, "Off"));
    stage_key(&scene, RP_KEY_F(2));
    stage_key(&scene, RP_KEY_F(1));
    sample.inert = true;
    ASSERT(stage_click_on(&scene, "Last"));
    stage_key(&scene, RP_KEY_F(1));
    ASSERT_EQ(0, sample.disabled);
    ASSERT_EQ(1, sample.last);
    PASS();
}

TEST a_list_draws_only_what_is_in_view_and_follows_its_selection(void)
{
    begin();
    ASSERT_EQ(LIST_HEIGHT / ROW_HEIGHT, sample.rows_drawn);
    ASSERT(stage_click_on(&scene, "row 3"));
    stage_key(&scene, KEY_PAGE_DOWN);
    ASSERT_EQ(13, sample.list.selected);
    stage_key(&scene, KEY_END);
    stage_key(&scene, RP_KEY_DOWN);
    ASSERT_EQ(ROW_COUNT - 1, sample.list.selected);
    ASSERT(stage_find(&scene, "row 999") && !stage_find(&scene, "row 989"));
    stage_key(&scene, RP_KEY_RETURN);
    stage_send(&scene, (ui_event){UI_PRESS, 10, LIST_TOP + 1, .amount = 2});
    ASSERT_EQ(2, sample.opened);
    ASSERT_EQ(990, sample.list.selected);
    PASS();
}

TEST the_wheel_and_the_bar_scroll_a_list_within_its_ends(void)
{
    begin();
    stage_send(&scene, (ui_event){UI_MOVE, .x = 10, .y = LIST_TOP + 1});
    stage_send(&scene, (ui_event){UI_WHEEL, .amount = 5});
    stage_send(&scene, (ui_event){UI_WHEEL, .amount = -5});
    ASSERT(stage_find(&scene, "row 12") && !stage_find(&scene, "row 11"));
    stage_send(&scene, (ui_event){UI_PRESS, .x = 295, .y = LIST_TOP + 1});
    stage_send(&scene, (ui_event){UI_MOVE, .x = 0, .y = STAGE_HEIGHT});
    ASSERT(stage_find(&scene, "row 999"));
    ASSERT_EQ(0, sample.list.selected);
    PASS();
}

TEST text_is_shortened_and_wrapped_between_characters(void)
{
    begin();
    ASSERT(stage_find(&scene, "größ…"));
    ASSERT(stage_find(&scene, "one two ") && stage_find(&scene, "three"));
    ASSERT(stage_find(&scene, "unbreaka") && stage_find(&scene, "ble and…"));
    PASS();
}

#define RIGHT_TO_LEFT_MARK "\xe2\x80\x8f"

static void draw_controls(void *user, ui *widgets)
{
    (void)user;
    ui_label(widgets, (box){0, 0, STAGE_WIDTH, LINE_HEIGHT}, INK_BODY,
             "a" RIGHT_TO_LEFT_MARK "\033");
    ui_label(widgets, (box){0, 50, 8 * CHARACTER_WIDTH, LINE_HEIGHT}, INK_BODY,
             "x" RIGHT_TO_LEFT_MARK "yz");
}

TEST control_characters_are_drawn_and_measured_as_escapes(void)
{
    stage_set(&scene, draw_controls, NULL);
    ASSERT(stage_find(&scene, "a\\u200f\\x1b"));
    ASSERT(stage_find(&scene, "x\\u200f…"));
    PASS();
}

TEST every_icon_shows_something_and_leaves_its_corner_free(void)
{
    for (icon shown = ICON_NONE + 1; shown < ICON_COUNT; shown++) {
        float covered = 0;
        for (int i = 0; i < ICON_SIZE * ICON_SIZE; i++)
            covered += icon_coverage(shown, ICON_SIZE, i % ICON_SIZE, i / ICON_SIZE);
        ASSERT(covered > 10 && icon_coverage(shown, ICON_SIZE, 0, 0) < 0.01f);
    }
    PASS();
}

SUITE(basic_widgets)
{
    RUN_TEST(a_button_needs_both_the_press_and_the_release);
    RUN_TEST(tab_goes_round_and_passes_over_what_is_disabled);
    RUN_TEST(disabled_and_inert_buttons_do_nothing);
    RUN_TEST(a_list_draws_only_what_is_in_view_and_follows_its_selection);
    RUN_TEST(the_wheel_and_the_bar_scroll_a_list_within_its_ends);
    RUN_TEST(text_is_shortened_and_wrapped_between_characters);
    RUN_TEST(control_characters_are_drawn_and_measured_as_escapes);
    RUN_TEST(every_icon_shows_something_and_leaves_its_corner_free);
}
