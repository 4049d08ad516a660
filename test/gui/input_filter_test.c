/* Which input is the transport's, and what of the rest reaches a game. */
#include "gui/transport/input_filter.h"

#include "common/text.h"
#include "gui/transport/bar.h"

#include <greatest.h>

enum { KEY_P = RP_KEY_LETTER('P'), KEY_X = RP_KEY_LETTER('X') };

static char passed[256];

static void note(void *user, const rp_event *event)
{
    (void)user;
    if (event->type == RP_EVENT_KEY_DOWN || event->type == RP_EVENT_KEY_UP)
        text_append(passed, sizeof passed, "%c%s ", event->type == RP_EVENT_KEY_UP ? '-' : '+',
                    rp_key_name(event->code));
    else if (event->type == RP_EVENT_MOUSE_MOVE)
        text_append(passed, sizeof passed, "@%d ", (int)event->x);
    else
        text_append(passed, sizeof passed, "%s ", event->type == RP_EVENT_MOUSE_UP ? "up" : "down");
}

static input_filter new_filter(void)
{
    passed[0] = '\0';
    return (input_filter){.deliver = note};
}

static void offer(input_filter *filter, rp_event_type type, int32_t code, bool taken)
{
    input_filter_offer(filter, &(rp_event){type, .code = code, .x = code}, taken, 0);
}

TEST no_part_of_a_transport_chord_reaches_the_game(void)
{
    input_filter filter = new_filter();
    offer(&filter, RP_EVENT_KEY_DOWN, RP_KEY_LEFT_CTRL, false);
    input_filter_settle(&filter, CTRL_WAIT_US - 1);
    offer(&filter, RP_EVENT_KEY_DOWN, KEY_P, true);
    input_filter_settle(&filter, CTRL_WAIT_US);
    offer(&filter, RP_EVENT_KEY_REPEAT, KEY_P, false);
    offer(&filter, RP_EVENT_KEY_UP, KEY_P, false);
    offer(&filter, RP_EVENT_KEY_UP, RP_KEY_LEFT_CTRL, false);
    ASSERT_STR_EQ("", passed);
    PASS();
}

TEST ctrl_reaches_the_game_in_a_chord_when_tapped_and_when_held(void)
{
    input_filter filter = new_filter();
    offer(&filter, RP_EVENT_KEY_DOWN, RP_KEY_LEFT_CTRL, false);
    offer(&filter, RP_EVENT_KEY_DOWN, KEY_X, false);
    offer(&filter, RP_EVENT_KEY_DOWN, RP_KEY_RIGHT_CTRL, false);
    offer(&filter, RP_EVENT_KEY_UP, RP_KEY_RIGHT_CTRL, false);
    ASSERT_STR_EQ("+Left Ctrl +X +Right Ctrl -Right Ctrl ", passed);

    filter = new_filter();
    offer(&filter, RP_EVENT_KEY_DOWN, RP_KEY_LEFT_CTRL, false);
    input_filter_settle(&filter, CTRL_WAIT_US);
    ASSERT_STR_EQ("+Left Ctrl ", passed);
    PASS();
}

TEST ctrl_waits_no_more_once_it_has_been_used_without_a_chord(bool slow_chord)
{
    input_filter filter = new_filter();
    offer(&filter, RP_EVENT_KEY_DOWN, RP_KEY_LEFT_CTRL, false);
    input_filter_settle(&filter, CTRL_WAIT_US);
    if (slow_chord)
        offer(&filter, RP_EVENT_KEY_DOWN, KEY_P, true);
    offer(&filter, RP_EVENT_KEY_UP, RP_KEY_LEFT_CTRL, false);
    passed[0] = '\0';
    offer(&filter, RP_EVENT_KEY_DOWN, RP_KEY_LEFT_CTRL, false);
    ASSERT_STR_EQ(slow_chord ? "" : "+Left Ctrl ", passed);
    PASS();
}

TEST an_engine_binds_ctrl_by_default_or_by_the_users_choice(void)
{
    const rp_setting_info keys[] = {
        {.key = "fire", .fallback = "Left Ctrl"}, {.key = "jump"}, {.key = NULL}};
    const rp_engine engine = {.settings = keys};
    char *chosen[] = {"fire=X", "jump=right ctrl"};
    ASSERT(engine_binds_ctrl(&engine, &(string_list){.count = 0}));
    ASSERT_FALSE(engine_binds_ctrl(&engine, &(string_list){.items = chosen, .count = 1}));
    ASSERT(engine_binds_ctrl(&engine, &(string_list){.items = chosen, .count = 2}));
    PASS();
}

TEST what_is_released_during_a_pause_does_not_stay_held(void)
{
    input_filter filter = new_filter();
    offer(&filter, RP_EVENT_KEY_DOWN, KEY_X, false);
    offer(&filter, RP_EVENT_MOUSE_DOWN, RP_MOUSE_LEFT, false);
    offer(&filter, RP_EVENT_KEY_UP, KEY_X, true);
    offer(&filter, RP_EVENT_MOUSE_UP, RP_MOUSE_LEFT, true);
    ASSERT_STR_EQ("+X down -X up ", passed);
    PASS();
}

TEST a_click_after_a_pause_lands_where_the_mouse_is(void)
{
    input_filter filter = new_filter();
    offer(&filter, RP_EVENT_MOUSE_MOVE, 10, true);
    offer(&filter, RP_EVENT_MOUSE_DOWN, RP_MOUSE_LEFT, true);
    offer(&filter, RP_EVENT_MOUSE_MOVE, 20, true);
    offer(&filter, RP_EVENT_MOUSE_UP, RP_MOUSE_LEFT, false);
    offer(&filter, RP_EVENT_MOUSE_DOWN, RP_MOUSE_LEFT, false);
    ASSERT_STR_EQ("@20 down ", passed);
    PASS();
}

static bool claims_press(transport_bar *bar, float x, uint64_t now_us)
{
    return bar_claims(bar, &(ui_event){UI_PRESS, .x = x, .y = 5}, now_us);
}

TEST the_bar_takes_a_click_only_after_the_mouse_has_rested_on_it(bool live)
{
    static navigation replay;
    replay.live = live;
    transport_bar bar = {&replay, .reach = {0, 0, 100, 10}, .buttons = {0, 0, 50, 10}};
    ASSERT_FALSE(claims_press(&bar, 10, 1));
    ASSERT_FALSE(claims_press(&bar, 10, BAR_DWELL_US));
    ASSERT_FALSE(claims_press(&bar, 10, BAR_DWELL_US + 2));
    ASSERT(claims_press(&bar, 10, 3 * BAR_DWELL_US));
    ASSERT_EQ(!live, claims_press(&bar, 70, 3 * BAR_DWELL_US));
    ASSERT_FALSE(claims_press(&bar, 200, 4 * BAR_DWELL_US));
    PASS();
}

TEST plain_keys_are_the_bars_only_once_somebody_attends(void)
{
    static navigation replay;
    transport_bar bar = {.navigation = &replay};
    const ui_event space = {UI_KEY, .chord = RP_KEY_SPACE};
    ASSERT_FALSE(bar_claims(&bar, &space, 1));
    ASSERT(bar_claims(&bar, &(ui_event){UI_KEY, .chord = CTRL + KEY_P}, 1));
    ASSERT(bar_claims(&bar, &space, 1));
    bar = (transport_bar){.navigation = &replay};
    replay.attended = true;
    ASSERT(bar_claims(&bar, &space, 1));
    replay.live = true;
    ASSERT_FALSE(bar_claims(&bar, &space, 1));
    ASSERT_FALSE(bar_claims(&bar, &(ui_event){UI_KEY, .chord = CTRL + KEY_X}, 1));
    PASS();
}

SUITE(input_routing)
{
    RUN_TEST(no_part_of_a_transport_chord_reaches_the_game);
    RUN_TEST(ctrl_reaches_the_game_in_a_chord_when_tapped_and_when_held);
    RUN_TEST1(ctrl_waits_no_more_once_it_has_been_used_without_a_chord, false);
    RUN_TEST1(ctrl_waits_no_more_once_it_has_been_used_without_a_chord, true);
    RUN_TEST(an_engine_binds_ctrl_by_default_or_by_the_users_choice);
    RUN_TEST(what_is_released_during_a_pause_does_not_stay_held);
    RUN_TEST(a_click_after_a_pause_lands_where_the_mouse_is);
    RUN_TEST1(the_bar_takes_a_click_only_after_the_mouse_has_rested_on_it, true);
    RUN_TEST1(the_bar_takes_a_click_only_after_the_mouse_has_rested_on_it, false);
    RUN_TEST(plain_keys_are_the_bars_only_once_somebody_attends);
}
