/* The exact events that edits leave, as the lines of a script. */
#include "common/os/file.h"
#include "common/text.h"
#include "runner/draft/edits.h"

#include <greatest.h>
#include <stdlib.h>

#define MOUSE_LEFT (FIRST_MOUSE_CONTROL + RP_MOUSE_LEFT)

static editing edited;
static buffer text;

/* The lines are parted by semicolons. */
static void load(const char *lines)
{
    rp_error error;
    editing_clear(&edited);
    edited = (editing){0};
    buffer_rewind(&text);
    put_format(&text, "reprise 1\nengine probe\n");
    for (; *lines; lines++)
        put_u8(&text, *lines == ';' ? '\n' : (uint8_t)*lines);
    if (!os_write_file("a.rps", buffer_bytes(&text), &error) ||
        !editing_open(&edited, "a.rps", &error)) {
        puts(error.message);
        abort();
    }
}

/* Its timed lines in the same form, with single spaces. */
static const char *script(void)
{
    static char lines[1024];
    rp_error error;
    lines[0] = '\0';
    if (!draft_write_script(&edited.input, "b.rps", &error) ||
        !os_read_file("b.rps", SIZE_MAX / 2, &text, &error))
        return "";
    buffer_text(&text);
    char *lines_left, *words_left;
    for (char *line = strtok_r((char *)text.data, "\n", &lines_left); line;
         line = strtok_r(NULL, "\n", &lines_left)) {
        if (*line < '0' || *line > '9')
            continue;
        text_append(lines, sizeof lines, "%s%s", *lines ? "; " : "",
                    strtok_r(line, " ", &words_left));
        for (const char *word; (word = strtok_r(NULL, " ", &words_left));)
            text_append(lines, sizeof lines, " %s", word);
    }
    return lines;
}

static const char *after_set(uint64_t first, uint64_t last, int32_t control, bool is_held)
{
    return edit_control(&edited, (row_range){first, last}, control, is_held) ? script() : "";
}

static const char *after_delete(uint64_t first, uint64_t last)
{
    return edit_delete_rows(&edited, (row_range){first, last}) ? script() : "";
}

static const char *after_move(uint64_t first, uint64_t last, int32_t x, int32_t y)
{
    return edit_pointer(&edited, (row_range){first, last}, x, y) ? script() : "";
}

TEST a_new_press_has_the_symbol_of_its_key_and_leaves_all_else(void)
{
    load("1@5ms key down A symbol 113; 2 key up A symbol 113; 5 lag 7ms; 5@3ms wheel 0 1; 9 end");
    ASSERT_STR_EQ("1@5ms key down A symbol 113; 2 key up A symbol 113; 5 lag 7ms; "
                  "5 key down A symbol 113; 5@3ms wheel 0 1; 7 key up A symbol 113; 9 end",
                  after_set(5, 6, RP_KEY_A, true));
    PASS();
}

TEST a_cleared_key_takes_its_repeats_and_its_text_along(void)
{
    load("1 key down A; 1 text a; 3 key repeat A; 3 text a; 4 key up A; 4 text b; 9 end");
    ASSERT_STR_EQ("4 text \"b\"; 9 end", after_set(1, 3, RP_KEY_A, false));
    load("1 key down Return; 1 text a; 2 key down A; 2 text long; 3 key up A; 9 end");
    after_set(0, 8, RP_KEY_RETURN, false);
    ASSERT_STR_EQ("1 text \"a\"; 2 text \"long\"; 9 end", after_set(0, 8, RP_KEY_A, false));
    PASS();
}

TEST the_text_of_a_key_moves_with_the_start_of_its_press(void)
{
    load("3 key down A; 3 text a; 6 key up A; 9 end");
    ASSERT_STR_EQ("1 key down A; 1 text \"a\"; 6 key up A; 9 end", after_set(1, 2, RP_KEY_A, true));
    ASSERT_STR_EQ("4 key down A; 4 text \"a\"; 6 key up A; 9 end",
                  after_set(0, 3, RP_KEY_A, false));
    ASSERT_STR_EQ("3 key down A; 3 text \"a\"; 4 key up A; 7 end", after_delete(3, 4));
    PASS();
}

TEST setting_and_clearing_a_key_beside_a_text_keeps_the_text(void)
{
    load("3 text x; 9 end");
    after_set(3, 3, RP_KEY_A, true);
    ASSERT_STR_EQ("3 text \"x\"; 9 end", after_set(3, 3, RP_KEY_A, false));
    PASS();
}

TEST a_tap_within_one_iteration_shows_and_can_be_cleared(void)
{
    load("2 key down B; 2@9ms key up B; 9 end");
    const input_row row = editing_row(&edited, 2);
    ASSERT(row_shows(&row, RP_KEY_LETTER('B')));
    ASSERT_STR_EQ("1 key down B; 2 key up B; 2 key down B; 2@9ms key up B; 9 end",
                  after_set(1, 1, RP_KEY_LETTER('B'), true));
    ASSERT_STR_EQ("1 key down B; 2 key up B; 9 end", after_set(2, 2, RP_KEY_LETTER('B'), false));
    PASS();
}

TEST a_key_is_pressed_again_after_a_loss_of_focus(void)
{
    load("3@2ms focus lost; 9 end");
    ASSERT_STR_EQ("1 key down A; 3@2ms focus lost; 3@2ms key down A; 5 key up A; 9 end",
                  after_set(1, 4, RP_KEY_A, true));
    PASS();
}

TEST a_click_comes_after_the_move_and_a_letter_after_shift(void)
{
    load("2@4ms mouse move 5 6; 4 key down Left Shift; 9 end");
    after_set(4, 8, RP_KEY_A, true);
    ASSERT_STR_EQ("2@4ms mouse move 5 6; 2@4ms mouse down left; 3 mouse up left; "
                  "4 key down Left Shift; 4 key down A; 9 end",
                  after_set(2, 2, MOUSE_LEFT, true));
    PASS();
}

TEST a_moved_pointer_goes_back_and_keeps_its_relative_motion(void)
{
    load("1 mouse move 10 10; 3 mouse down left; 6@2ms mouse move 20 10 by 50 0; 9 end");
    ASSERT_STR_EQ("1 mouse move 10 10; 3 mouse move 7 8; 3 mouse down left; 4 mouse move 10 10; "
                  "6@2ms mouse move 20 10 by 50 0; 9 end",
                  after_move(3, 3, 7, 8));
    ASSERT_STR_EQ("1 mouse move 10 10; 3 mouse move 7 8; 3 mouse down left; "
                  "6@2ms mouse move 20 10 by 53 2; 9 end",
                  after_move(4, 5, 7, 8));
    PASS();
}

TEST a_moved_pointer_goes_back_to_its_fraction(void)
{
    load("1 mouse move 10.5 20.25; 3 mouse move 11.75 20.25 by 1.5 0; 3 wheel 0 0.5; 9 end");
    ASSERT_STR_EQ("1 mouse move 10.5 20.25; 2 mouse move 5 5; 3 mouse move 5 5 by 0.25 0; "
                  "3 wheel 0 0.5; 4 mouse move 11.75 20.25; 9 end",
                  after_move(2, 3, 5, 5));
    load("1 mouse move 5 5; 2 mouse move 5.5 5; 3 mouse move 5 5; 9 end");
    ASSERT_STR_EQ("1 mouse move 5 5; 9 end", after_move(2, 2, 5, 5));
    PASS();
}

TEST deleted_moves_add_up_with_their_fractions(void)
{
    load("1 mouse move 1.5 1; 2 mouse move 1.75 1; 3 mouse move 1.25 1 by -0.75 0; 3 wheel 0 0.5; "
         "4 mouse move 2.5 1; 9 end");
    ASSERT_STR_EQ("1 mouse move 1.5 1; 2 mouse move 1.25 1 by -0.5 0; 2 mouse move 2.5 1; 7 end",
                  after_delete(2, 3));
    PASS();
}

TEST a_new_press_never_parts_a_fraction_from_its_event(void)
{
    load("1 mouse move 1.5 1; 1 wheel 0 0.5; 9 end");
    after_set(1, 1, RP_KEY_A, true);
    ASSERT_STR_EQ("1 key down A; 1 mouse move 1.5 1; 1 mouse down left; 1 wheel 0 0.5; "
                  "2 mouse up left; 2 key up A; 9 end",
                  after_set(1, 1, MOUSE_LEFT, true));
    PASS();
}

TEST inserted_rows_move_notes_and_the_quit_along(void)
{
    load("1 key down A; 2 mark m; 2 expect score == 1; 3 key up A; 4 quit; 5 end");
    ASSERT(edit_insert_rows(&edited, 2, 10));
    ASSERT_STR_EQ("1 key down A; 12 mark m; 12 expect score == 1; 13 key up A; 14 quit; 15 end",
                  script());
    PASS();
}

TEST deleted_rows_leave_what_later_ones_depend_on(void)
{
    load("2 lag 5ms; 2 pad plug; 2 pad axis leftx 5; 2 mouse move 1 1; 2 wheel 0 1; 2 focus lost; "
         "3 focus gained; 3 pad axis leftx 9; 3 mouse move 4 4; 3 touch down 1 5 5; 3 mark m; "
         "3 touch down 2 5 5; 3 touch up 2 5 5; 3 touch move 1 6 6; 4 lag 2ms; 9 end");
    ASSERT_STR_EQ("2 mark m; 2 lag 2ms; 2 pad plug; 2 pad axis leftx 9; 2 touch down 1 6 6; "
                  "2 mouse move 4 4; 7 end",
                  after_delete(2, 3));
    PASS();
}

TEST notes_of_the_last_rows_stay_when_those_are_deleted(void)
{
    load("1 key down A; 7 key up A; 8 expect score == 1; 9 end");
    ASSERT_STR_EQ("1 key down A; 4 expect score == 1; 5 end", after_delete(5, 8));
    ASSERT_EQ(4, edited.first_changed);
    ASSERT(edit_remove_notes(&edited, (row_range){0, 4}));
    ASSERT_STR_EQ("1 key down A; 5 end", script());
    PASS();
}

TEST an_edit_that_changes_nothing_is_no_step(void)
{
    load("1 key down A; 1 mouse move 3 4; 7 key up A; 9 end");
    after_set(2, 5, RP_KEY_A, true);
    after_set(7, 8, RP_KEY_A, false);
    after_move(1, 4, 3, 4);
    ASSERT(edit_remove_notes(&edited, (row_range){0, 8}));
    ASSERT_EQ(0, edited.steps.count);
    after_set(2, 7, RP_KEY_A, true);
    ASSERT_EQ(7, edited.first_changed);
    PASS();
}

TEST a_step_keeps_only_the_rows_that_it_has_touched(void)
{
    load("200000 end");
    for (uint64_t i = 0; i < edited.input.length; i++)
        draft_add(&edited.input, &(input_entry){i, .event = {RP_EVENT_MOUSE_MOVE, .x = 1}});
    ASSERT(edit_control(&edited, (row_range){5, 7}, RP_KEY_A, true) &&
           edit_insert_rows(&edited, 3, 2) && edit_delete_rows(&edited, (row_range){20, 22}));
    ASSERT_EQ(3, edited.steps.count);
    for (size_t i = 0; i < edited.steps.count; i++)
        ASSERT(edited.steps.items[i].added.entries.capacity <= 64);
    PASS();
}

TEST every_control_is_found_by_its_name(void)
{
    for (int32_t control = 0; control < CONTROL_COUNT; control += 7) {
        const control_words words = control_to_words(control);
        char name[2 * CONTROL_NAME_SIZE];
        text_format(name, sizeof name, "%s %s", words.device, words.name);
        ASSERT_EQ_FMT(control, control_from_text(name), "%d");
    }
    ASSERT_EQ(RP_KEY_LEFT_SHIFT, control_from_text("left SHIFT"));
    ASSERT_EQ(FIRST_PAD_CONTROL + RP_PAD_START, control_from_text("pad 1 start"));
    ASSERT_EQ(NO_CONTROL, control_from_text("pad 5 start"));
    ASSERT_EQ(NO_CONTROL, control_from_text(""));
    PASS();
}

SUITE(single_edits)
{
    RUN_TEST(a_new_press_has_the_symbol_of_its_key_and_leaves_all_else);
    RUN_TEST(a_cleared_key_takes_its_repeats_and_its_text_along);
    RUN_TEST(the_text_of_a_key_moves_with_the_start_of_its_press);
    RUN_TEST(setting_and_clearing_a_key_beside_a_text_keeps_the_text);
    RUN_TEST(a_tap_within_one_iteration_shows_and_can_be_cleared);
    RUN_TEST(a_key_is_pressed_again_after_a_loss_of_focus);
    RUN_TEST(a_click_comes_after_the_move_and_a_letter_after_shift);
    RUN_TEST(a_moved_pointer_goes_back_and_keeps_its_relative_motion);
    RUN_TEST(a_moved_pointer_goes_back_to_its_fraction);
    RUN_TEST(deleted_moves_add_up_with_their_fractions);
    RUN_TEST(a_new_press_never_parts_a_fraction_from_its_event);
    RUN_TEST(inserted_rows_move_notes_and_the_quit_along);
    RUN_TEST(deleted_rows_leave_what_later_ones_depend_on);
    RUN_TEST(notes_of_the_last_rows_stay_when_those_are_deleted);
    RUN_TEST(an_edit_that_changes_nothing_is_no_step);
    RUN_TEST(a_step_keeps_only_the_rows_that_it_has_touched);
    RUN_TEST(every_control_is_found_by_its_name);
}
