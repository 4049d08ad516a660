/* Typing, selecting and pasting. */
#include "gui/ui/text_field.h"

#include "common/hash.h"
#include "common/text.h"
#include "test/gui/stage.h"

#include <greatest.h>

enum { TEXT_LEFT = 10, FIELD_WIDTH = 10 * CHARACTER_WIDTH + 20 };

static stage scene;
static editor edited;

static void draw_field(void *user, ui *widgets)
{
    (void)user;
    ui_text_field(widgets, (box){0, 0, FIELD_WIDTH, edited.has_lines ? 92 : CONTROL_HEIGHT},
                  (text_field){.name = "field"}, &edited);
}

static void begin(bool has_lines, const char *typed)
{
    edited = (editor){.has_lines = has_lines};
    stage_set(&scene, draw_field, NULL);
    stage_key(&scene, RP_KEY_TAB);
    stage_type(&scene, typed);
}

TEST the_caret_moves_and_erases_whole_characters(void)
{
    begin(false, "aé日🙂z");
    stage_key(&scene, RP_KEY_LEFT);
    stage_key(&scene, RP_KEY_BACKSPACE);
    stage_key(&scene, KEY_HOME);
    stage_key(&scene, RP_KEY_BACKSPACE);
    stage_key(&scene, RP_KEY_RIGHT);
    stage_key(&scene, KEY_DELETE);
    ASSERT_STR_EQ("a日z", edited.text);
    PASS();
}

TEST a_selection_is_cut_pasted_and_typed_over(void)
{
    begin(false, "über alles");
    stage_key(&scene, CTRL + SHIFT + RP_KEY_LEFT);
    stage_key(&scene, CTRL + RP_KEY_LETTER('X'));
    ASSERT_STR_EQ("alles", scene.clipboard);
    stage_key(&scene, KEY_HOME);
    stage_key(&scene, CTRL + RP_KEY_LETTER('V'));
    ASSERT_STR_EQ("allesüber ", edited.text);
    stage_key(&scene, CTRL + RP_KEY_LETTER('A'));
    stage_type(&scene, "x");
    ASSERT_STR_EQ("x", edited.text);
    PASS();
}

TEST the_mouse_places_the_caret_and_selects(void)
{
    begin(false, "äb cdé f");
    stage_send(&scene, (ui_event){UI_PRESS, TEXT_LEFT + CHARACTER_WIDTH - 2, 10, .amount = 1});
    stage_send(&scene, (ui_event){UI_MOVE, .x = TEXT_LEFT + 4 * CHARACTER_WIDTH + 2, .y = 90});
    stage_key(&scene, CTRL + RP_KEY_LETTER('C'));
    ASSERT_STR_EQ("b c", scene.clipboard);
    stage_send(&scene, (ui_event){UI_PRESS, TEXT_LEFT + 4 * CHARACTER_WIDTH, 10, .amount = 2});
    stage_key(&scene, CTRL + RP_KEY_LETTER('C'));
    ASSERT_STR_EQ("cdé", scene.clipboard);
    PASS();
}

TEST pasted_line_breaks_suit_the_field(bool has_lines)
{
    begin(has_lines, "");
    text_copy(scene.clipboard, CLIPBOARD_SIZE, "a\r\nb\tc\033\n");
    stage_key(&scene, CTRL + RP_KEY_LETTER('V'));
    text_copy(scene.clipboard, CLIPBOARD_SIZE, "not UTF-8: \xE9");
    stage_key(&scene, CTRL + RP_KEY_LETTER('V'));
    ASSERT_STR_EQ(has_lines ? "a\nb c\n" : "a b c", edited.text);
    PASS();
}

TEST a_long_line_scrolls_to_its_caret(void)
{
    begin(false, "0123456789abcdefghij");
    const float end = stage_find(&scene, edited.text)->area.x + 20 * CHARACTER_WIDTH;
    ASSERT(end < FIELD_WIDTH && end > FIELD_WIDTH - 2 * CHARACTER_WIDTH);
    stage_key(&scene, KEY_HOME);
    ASSERT_EQ(TEXT_LEFT, (int)stage_find(&scene, edited.text)->area.x);
    PASS();
}

TEST up_and_down_follow_wrapped_lines(void)
{
    begin(true, "first line second");
    stage_key(&scene, RP_KEY_RETURN);
    stage_type(&scene, "ab");
    stage_key(&scene, RP_KEY_UP);
    stage_key(&scene, RP_KEY_UP);
    stage_type(&scene, "!");
    ASSERT_STR_EQ("fi!rst line second\nab", edited.text);
    PASS();
}

TEST any_keys_leave_valid_text_within_the_limit(bool has_lines)
{
    static const int32_t keys[] = {RP_KEY_LEFT,        RP_KEY_RIGHT,      RP_KEY_UP,
                                   RP_KEY_DOWN,        KEY_HOME,          KEY_DELETE,
                                   RP_KEY_BACKSPACE,   KEY_END,           RP_KEY_RETURN,
                                   RP_KEY_LETTER('V'), RP_KEY_LETTER('V')};
    size_t longest = 0;
    begin(has_lines, "");
    while (text_append(scene.clipboard, 1000, "é 日本🙂"))
        ;
    for (uint64_t i = 0; i < 400; i++) {
        const uint64_t random = hash_pair(i, 1);
        stage_key(&scene, keys[random % COUNT_OF(keys)] + (random >> 8 & 1 ? CTRL : 0) +
                              (random >> 9 & 7 ? 0 : SHIFT));
        const size_t size = strlen(edited.text);
        longest = size > longest ? size : longest;
        ASSERT(text_is_utf8(edited.text, size) && editor_end(&edited) <= size);
        ASSERT(text_is_utf8(edited.text, edited.caret));
    }
    ASSERT(longest > EDITOR_SIZE - 5 && longest < EDITOR_SIZE);
    PASS();
}

SUITE(text_fields)
{
    RUN_TEST(the_caret_moves_and_erases_whole_characters);
    RUN_TEST(a_selection_is_cut_pasted_and_typed_over);
    RUN_TEST(the_mouse_places_the_caret_and_selects);
    RUN_TEST1(pasted_line_breaks_suit_the_field, false);
    RUN_TEST1(pasted_line_breaks_suit_the_field, true);
    RUN_TEST(a_long_line_scrolls_to_its_caret);
    RUN_TEST(up_and_down_follow_wrapped_lines);
    RUN_TEST1(any_keys_leave_valid_text_within_the_limit, false);
    RUN_TEST1(any_keys_leave_valid_text_within_the_limit, true);
}
