/* What reaches a game of the input that is not the bar's. */
#include "gui/transport/input_filter.h"

#include "common/text.h"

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

SUITE(input_routing)
{
    RUN_TEST(no_part_of_a_transport_chord_reaches_the_game);
    RUN_TEST(ctrl_reaches_the_game_in_a_chord_when_tapped_and_when_held);
    RUN_TEST1(ctrl_waits_no_more_once_it_has_been_used_without_a_chord, false);
    RUN_TEST1(ctrl_waits_no_more_once_it_has_been_used_without_a_chord, true);
    RUN_TEST(what_is_released_during_a_pause_does_not_stay_held);
    RUN_TEST(a_click_after_a_pause_lands_where_the_mouse_is);
}
