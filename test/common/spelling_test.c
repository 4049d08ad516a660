/* Which names are suggested for a mistyped one. */
#include "common/spelling.h"

#include "common/list.h"

#include <greatest.h>
#include <string.h>

enum { SUGGESTION_SIZE = 128, LONG_NAME_SIZE = 300 };

static const char *suggest(const char *typed)
{
    static const char *const known[] = {"watch", "level", "levels", "player", "g_player_count",
                                        "level", "lever", "bevel",  "x"};
    static char out[SUGGESTION_SIZE];
    near_names near = {.typed = typed};
    for (size_t i = 0; i < COUNT_OF(known); i++)
        near_names_offer(&near, known[i]);
    out[0] = '\0';
    near_names_suggest(&near, out, sizeof out);
    return out;
}

TEST a_letter_may_be_added_left_out_changed_or_swapped(void)
{
    static const char *const mistakes[] = {"wattch", "wach", "witch", "wacth", "WATCH", "WACTH"};
    for (size_t i = 0; i < COUNT_OF(mistakes); i++)
        ASSERT_STR_EQ("; did you mean 'watch'?", suggest(mistakes[i]));
    PASS();
}

TEST the_three_nearest_come_in_order_and_each_once(void)
{
    ASSERT_STR_EQ("; did you mean 'level', 'levels' or 'lever'?", suggest("Level"));
    PASS();
}

TEST a_part_of_a_name_is_near_it(void)
{
    ASSERT_STR_EQ("; did you mean 'player' or 'g_player_count'?", suggest("playe"));
    PASS();
}

TEST a_far_name_is_the_nearest_but_is_not_suggested(void)
{
    near_names near = {.typed = "inventory"};
    near_names_offer(&near, "x");
    near_names_offer(&near, "events");
    ASSERT_STR_EQ("events", near.best[0].name);
    ASSERT_STR_EQ("", suggest("inventory"));
    PASS();
}

TEST a_very_long_name_is_near_no_short_one(void)
{
    char typed[LONG_NAME_SIZE] = "";
    memset(typed, 'q', sizeof typed - 1);
    ASSERT_STR_EQ("", suggest(typed));
    PASS();
}

TEST a_name_with_no_letter_in_common_is_not_suggested(void)
{
    ASSERT_STR_EQ("", suggest("q"));
    ASSERT_STR_EQ("", suggest(""));
    PASS();
}

SUITE(spelling)
{
    RUN_TEST(a_letter_may_be_added_left_out_changed_or_swapped);
    RUN_TEST(the_three_nearest_come_in_order_and_each_once);
    RUN_TEST(a_part_of_a_name_is_near_it);
    RUN_TEST(a_far_name_is_the_nearest_but_is_not_suggested);
    RUN_TEST(a_very_long_name_is_near_no_short_one);
    RUN_TEST(a_name_with_no_letter_in_common_is_not_suggested);
}
