/* The editor's panel, by mouse and by keys. */
#include "common/os/file.h"
#include "common/text.h"
#include "runner/draft/rows.h"
#include "test/gui/editor/scene.h"

#include <greatest.h>
#include <stdlib.h>

#define LETTER RP_KEY_LETTER
#define USUAL_LINES                                                                                \
    "2 key down A\n4 key up A\n6 key down Left\n6 key up Left\n7 mark door\n8 wheel 0 1\n"         \
    "9 expect score == 1\n1000 end"

enum { SHOWN_ROWS = 12 };

static editor_scene scene;
static stage *const screen = &scene.stage;

static void open_script(const char *lines)
{
    buffer text = {0};
    rp_error error;
    put_format(&text, "reprise 1\nengine probe\n%s\n", lines);
    if (!os_write_file("a.rps", buffer_bytes(&text), &error) ||
        !editor_scene_open(&scene, &(job){.options.replay = "a.rps"}, &error))
        abort();
    buffer_clear(&text);
}

static input_row row_of(uint64_t iteration)
{
    return row_at(input_editor_draft(scene.editor), &(row_index){0}, iteration);
}

/* The first rows of a control, with # for each that shows it. */
static const char *column_of(int32_t control)
{
    static char cells[SHOWN_ROWS + 1];
    for (uint64_t i = 0; i < SHOWN_ROWS; i++) {
        const input_row row = row_of(i);
        cells[i] = row_shows(&row, control) ? '#' : '.';
    }
    return cells;
}

/* In the cell under a heading, and beside a row's number. */
static void mouse(ui_event_kind kind, const char *heading, const char *number)
{
    const draw_command *column = stage_find(screen, heading);
    const draw_command *row = stage_find(screen, number);
    if (!column || !row)
        abort();
    stage_send(screen, (ui_event){kind, column->area.x + 1, row->area.y + 5, .amount = 1});
}

static void click(const char *heading, const char *number)
{
    mouse(UI_PRESS, heading, number);
    mouse(UI_RELEASE, heading, number);
}

static void answer(int32_t chord, const char *text)
{
    stage_key(screen, chord);
    stage_type(screen, text);
    stage_key(screen, RP_KEY_RETURN);
}

static bool says(const char *text)
{
    return strstr(editor_scene_texts(&scene), text) != NULL;
}

static void look_at(uint64_t position)
{
    scene.view.position = position;
    stage_send(screen, (ui_event){.kind = UI_NOTHING});
}

TEST a_fraction_shows_only_as_a_part_of_its_event(void)
{
    open_script("1 mouse move 3.5 4\n2 wheel 0 0.5\n1000 end");
    look_at(0);
    ASSERT(says("wheel 0 0.5") && !says("fraction"));
    PASS();
}

TEST it_shows_the_controls_in_use_with_notes_events_and_the_divergence(void)
{
    open_script(USUAL_LINES);
    scene.view.failure_position = 12;
    look_at(0);
    ASSERT(says("key A ← marks, events 0 1"));
    ASSERT(says("7 door 8 wheel 0 1 9 expect score == 1 10 11 diverges 12"));
    ASSERT_EQ(0, scene.view.position);
    stage_key(screen, CTRL + LETTER('D'));
    ASSERT_EQ(12, scene.view.position);
    PASS();
}

TEST a_click_sets_or_clears_a_cell_and_selects_its_row(void)
{
    open_script(USUAL_LINES);
    uint64_t first;
    click("A", "8");
    ASSERT_EQ(9, scene.view.position);
    click("←", "6");
    ASSERT_STR_EQ("..##....#...", column_of(RP_KEY_A));
    ASSERT_STR_EQ("............", column_of(RP_KEY_LEFT));
    ASSERT(input_editor_take_change(scene.editor, &first) && first == 6);
    ASSERT_FALSE(input_editor_take_change(scene.editor, &first));
    PASS();
}

TEST a_drag_is_one_edit_which_is_told_when_it_ends(void)
{
    open_script(USUAL_LINES);
    uint64_t first;
    mouse(UI_PRESS, "A", "10");
    mouse(UI_MOVE, "←", "1");
    mouse(UI_MOVE, "←", "7");
    ASSERT_FALSE(input_editor_take_change(scene.editor, &first));
    mouse(UI_RELEASE, "←", "7");
    ASSERT_STR_EQ("..##...####.", column_of(RP_KEY_A));
    ASSERT(input_editor_take_change(scene.editor, &first) && first == 7);
    ASSERT(stage_click_on(screen, "Undo"));
    ASSERT_FALSE(input_editor_is_changed(scene.editor));
    ASSERT(input_editor_take_change(scene.editor, &first) && first == 7);
    ASSERT(stage_click_on(screen, "Redo"));
    ASSERT_STR_EQ("..##...####.", column_of(RP_KEY_A));
    PASS();
}

TEST keys_select_set_insert_and_delete(void)
{
    open_script(USUAL_LINES);
    stage_key(screen, CTRL + RP_KEY_DOWN);
    stage_key(screen, SHIFT + RP_KEY_DOWN);
    ASSERT(says("Iterations 2 to 3, key A"));
    stage_key(screen, RP_KEY_RIGHT);
    stage_key(screen, RP_KEY_SPACE);
    ASSERT_STR_EQ("..##..#.....", column_of(RP_KEY_LEFT));
    stage_key(screen, LETTER('I'));
    ASSERT_STR_EQ("....##..#...", column_of(RP_KEY_LEFT));
    ASSERT(says("9 door"));
    stage_key(screen, KEY_DELETE);
    stage_key(screen, SHIFT + LETTER('I'));
    ASSERT_STR_EQ("..###..#....", column_of(RP_KEY_LEFT));
    for (int i = 0; i < 4; i++)
        stage_key(screen, CTRL + LETTER('Z'));
    ASSERT_FALSE(input_editor_is_changed(scene.editor));
    PASS();
}

TEST the_last_iteration_cannot_be_deleted(void)
{
    open_script(USUAL_LINES);
    stage_key(screen, SHIFT + KEY_END);
    stage_key(screen, KEY_DELETE);
    ASSERT(says("needs at least one iteration"));
    stage_key(screen, SHIFT + RP_KEY_UP);
    ASSERT_FALSE(says("needs at least"));
    stage_key(screen, KEY_DELETE);
    ASSERT_EQ(1, input_editor_draft(scene.editor)->length);
    ASSERT_EQ(1, scene.view.position);
    PASS();
}

TEST it_leaves_the_callers_keys_alone(void)
{
    static const int32_t chords[] = {RP_KEY_TAB,         SHIFT + RP_KEY_TAB, RP_KEY_ESCAPE,
                                     CTRL + LETTER('P'), CTRL + LETTER('E'), CTRL + LETTER('I'),
                                     CTRL + LETTER('T'), CTRL + LETTER('Q')};
    open_script(USUAL_LINES);
    for (size_t i = 0; i < COUNT_OF(chords); i++) {
        stage_key(screen, chords[i]);
        ASSERT_EQ(UI_KEY, scene.left_over);
    }
    scene.view.has_keyboard = false;
    stage_key(screen, RP_KEY_SPACE);
    ASSERT_EQ(UI_KEY, scene.left_over);
    PASS();
}

TEST a_column_is_added_by_its_key_or_by_its_name(void)
{
    open_script(USUAL_LINES);
    screen->widgets.focus = 77;
    stage_key(screen, CTRL + LETTER('N'));
    stage_key(screen, CTRL + LETTER('N'));
    ASSERT(input_editor_is_asking(scene.editor));
    stage_key(screen, RP_KEY_RETURN);
    ASSERT(!input_editor_is_asking(scene.editor) && says("key Return"));
    ASSERT_EQ(77, screen->widgets.focus);

    stage_key(screen, CTRL + LETTER('N'));
    answer(RP_KEY_TAB, "pad 2  go");
    ASSERT(says("There is no control 'pad 2 go'"));
    answer(CTRL + LETTER('A'), " PAD 2 start");
    stage_key(screen, RP_KEY_SPACE);
    ASSERT_STR_EQ("#...........", column_of(FIRST_PAD_CONTROL + RP_BUTTON_COUNT + RP_PAD_START));
    PASS();
}

TEST the_mouse_is_moved_in_the_rows_that_were_selected(void)
{
    open_script(USUAL_LINES);
    look_at(4);
    answer(CTRL + LETTER('L'), "12 99999999999");
    ASSERT(says("Give two whole numbers"));
    look_at(50);
    answer(CTRL + LETTER('A'), "12,-3");
    ASSERT(row_of(3).after.x == 12 && row_of(3).after.y == -3 && row_of(4).after.x == 0);
    look_at(4);
    stage_key(screen, RP_KEY_RETURN);
    ASSERT(says("Move the mouse") && says("12, -3 Cancel"));
    stage_key(screen, RP_KEY_ESCAPE);
    ASSERT_FALSE(input_editor_is_asking(scene.editor));
    PASS();
}

TEST a_note_can_be_added_removed_and_brought_back(void)
{
    open_script(USUAL_LINES);
    input_editor_add_note(scene.editor, RECORD_MARK, 3, (rp_bytes){(const uint8_t *)"new", 4});
    click("marks, events", "3");
    ASSERT(says("3 new") && input_editor_is_changed(scene.editor));
    answer(CTRL + LETTER('M'), "and more");
    ASSERT(says("new, and more"));
    stage_key(screen, CTRL + LETTER('Z'));
    stage_key(screen, CTRL + RP_KEY_DOWN);
    stage_key(screen, RP_KEY_BACKSPACE);
    ASSERT_FALSE(says("door"));
    stage_key(screen, CTRL + LETTER('Z'));
    stage_key(screen, CTRL + LETTER('Z'));
    ASSERT(says("7 door") && !input_editor_is_changed(scene.editor));
    PASS();
}

TEST the_selected_row_is_kept_in_view_and_only_rows_in_view_are_drawn(void)
{
    open_script("1000000 end");
    look_at(500001);
    ASSERT(stage_find(screen, "500000") && !stage_find(screen, "499900"));
    ASSERT(screen->widgets.commands.count < 100);
    stage_send(screen, (ui_event){UI_MOVE, .x = 100, .y = 300});
    stage_send(screen, (ui_event){UI_WHEEL, .amount = -50});
    ASSERT(stage_find(screen, "500120") && !stage_find(screen, "500000"));
    ASSERT_EQ(500001, scene.view.position);
    look_at(UINT64_MAX);
    ASSERT(stage_find(screen, "999999"));
    answer(CTRL + LETTER('G'), "1000000");
    ASSERT(says("from 0 to 999999"));
    answer(CTRL + LETTER('A'), "77");
    ASSERT(scene.view.position == 78 && stage_find(screen, "76"));
    PASS();
}

TEST columns_that_do_not_fit_are_reached_by_keys_and_by_buttons(void)
{
    char lines[1024] = "";
    for (int letter = 'A'; letter <= 'Z'; letter++)
        text_append(lines, sizeof lines, "1 key down %c\n", letter);
    text_append(lines, sizeof lines, "9 end");
    open_script(lines);
    ASSERT(stage_find(screen, "A") && !stage_find(screen, "Z"));
    ASSERT(stage_click_on(screen, "›") && !stage_find(screen, "A"));
    for (int i = 0; i < 25; i++)
        stage_key(screen, RP_KEY_RIGHT);
    ASSERT(stage_find(screen, "Z") && says("key Z"));
    PASS();
}

TEST a_file_that_cannot_be_edited_gives_an_error_with_its_name(void)
{
    rp_error error;
    ASSERT_FALSE(editor_scene_open(&scene, &(job){.options.replay = "none.rpr"}, &error));
    ASSERT(strstr(error.message, "none.rpr"));
    PASS();
}

SUITE(editor_panel)
{
    RUN_TEST(a_fraction_shows_only_as_a_part_of_its_event);
    RUN_TEST(it_shows_the_controls_in_use_with_notes_events_and_the_divergence);
    RUN_TEST(a_click_sets_or_clears_a_cell_and_selects_its_row);
    RUN_TEST(a_drag_is_one_edit_which_is_told_when_it_ends);
    RUN_TEST(keys_select_set_insert_and_delete);
    RUN_TEST(the_last_iteration_cannot_be_deleted);
    RUN_TEST(it_leaves_the_callers_keys_alone);
    RUN_TEST(a_column_is_added_by_its_key_or_by_its_name);
    RUN_TEST(the_mouse_is_moved_in_the_rows_that_were_selected);
    RUN_TEST(a_note_can_be_added_removed_and_brought_back);
    RUN_TEST(the_selected_row_is_kept_in_view_and_only_rows_in_view_are_drawn);
    RUN_TEST(columns_that_do_not_fit_are_reached_by_keys_and_by_buttons);
    RUN_TEST(a_file_that_cannot_be_edited_gives_an_error_with_its_name);
}

GREATEST_MAIN_DEFS();

int main(int argc, char **argv)
{
    GREATEST_MAIN_BEGIN();
    RUN_SUITE(editor_panel);
    GREATEST_MAIN_END();
}
