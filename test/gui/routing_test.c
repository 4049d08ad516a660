/* Which input is the bar's, and what a game gets of the rest during a pause. */
#include "gui/transport/routing.h"

#include "common/text.h"
#include "gui/transport/bar.h"

#include <greatest.h>

enum { KEY_X = RP_KEY_LETTER('X'), PICTURE_SIDE = 100 };

static player steered;
static remote_run live_run;
static transport_bar bar;
static char passed[256];

static void note(void *user, const rp_event *event)
{
    (void)user;
    if (event->type == RP_EVENT_TEXT)
        text_append(passed, sizeof passed, "'%s' ", event->text);
    else if (event->type == RP_EVENT_MOUSE_MOVE)
        text_append(passed, sizeof passed, "@%d ", (int)event->x);
    else
        text_append(passed, sizeof passed, "%c%s ", event_is_press(event) ? '+' : '-',
                    rp_key_name(event->code));
}

static void begin(bool is_recording)
{
    live_run = (remote_run){.limit = 0};
    steered = (player){.is_recording = is_recording, .is_paused = is_recording, .run = &live_run};
    bar_init(&bar, &steered);
    bar.picture_room = (box){0, 0, PICTURE_SIDE, PICTURE_SIDE};
    bar.filter.deliver = note;
    passed[0] = '\0';
}

static void offer(rp_event event)
{
    routing_offer(&bar, &event, false, 1);
    routing_settle(&bar, 1);
}

static bool claims_press(float y, uint64_t now_us)
{
    return routing_claims(&bar, &(ui_event){UI_PRESS, .x = 5, .y = y}, now_us);
}

static bool claims_key(int32_t chord)
{
    return routing_claims(&bar, &(ui_event){UI_KEY, .chord = chord}, 1);
}

TEST an_unattended_bar_takes_a_click_only_after_the_mouse_has_rested_on_it(void)
{
    begin(false);
    ASSERT_FALSE(claims_press(PICTURE_SIDE + 1, 1));
    ASSERT_FALSE(claims_press(PICTURE_SIDE + 1, BAR_DWELL_US));
    ASSERT_FALSE(claims_press(PICTURE_SIDE + 1, BAR_DWELL_US + 2));
    ASSERT(claims_press(PICTURE_SIDE + 1, 3 * BAR_DWELL_US));
    ASSERT_FALSE(claims_press(1, 4 * BAR_DWELL_US));
    PASS();
}

TEST plain_keys_are_the_bars_only_once_somebody_attends(void)
{
    begin(false);
    ASSERT_FALSE(claims_key(RP_KEY_SPACE));
    ASSERT(claims_key(CTRL + RP_KEY_LETTER('P')));
    player_pause(&steered, true);
    ASSERT(claims_key(RP_KEY_SPACE));
    begin(false);
    steered.work.options.hold = true;
    ASSERT(claims_key(RP_KEY_SPACE));
    PASS();
}

TEST a_recording_gets_the_picture_and_all_but_the_bars_chords(void)
{
    begin(true);
    ASSERT(!claims_press(1, 1) && claims_press(PICTURE_SIDE + 1, 1));
    ASSERT(!claims_key(KEY_X) && !claims_key(CTRL + KEY_X) && claims_key(CTRL + KEY_FULL_STOP));
    ASSERT_FALSE(claims_key(CTRL + RP_KEY_1));
    steered.takes.slots[0].place.position = 1;
    ASSERT(claims_key(CTRL + RP_KEY_1));
    PASS();
}

TEST a_pause_keeps_presses_and_the_last_move_but_no_repeats(void)
{
    begin(true);
    offer((rp_event){RP_EVENT_KEY_DOWN, .code = KEY_X});
    offer((rp_event){RP_EVENT_TEXT, .text = "x"});
    offer((rp_event){RP_EVENT_KEY_REPEAT, .code = KEY_X});
    offer((rp_event){RP_EVENT_TEXT, .text = "x"});
    offer((rp_event){RP_EVENT_MOUSE_MOVE, .x = 1});
    offer((rp_event){RP_EVENT_MOUSE_MOVE, .x = 2});
    routing_advance(&bar);
    ASSERT_STR_EQ("+X 'x' @2 ", passed);
    PASS();
}

TEST the_game_does_not_follow_the_mouse_onto_the_bar(void)
{
    begin(true);
    claims_press(PICTURE_SIDE + 1, 1);
    offer((rp_event){RP_EVENT_MOUSE_MOVE, .x = 1});
    offer((rp_event){RP_EVENT_MOUSE_DOWN, .code = RP_MOUSE_RIGHT});
    routing_advance(&bar);
    ASSERT_STR_EQ("", passed);
    PASS();
}

TEST a_tap_of_space_ends_a_pause_but_held_it_is_the_games(bool is_held)
{
    begin(true);
    offer((rp_event){RP_EVENT_KEY_DOWN, .code = RP_KEY_SPACE});
    offer((rp_event){RP_EVENT_TEXT, .text = " "});
    if (is_held)
        routing_advance(&bar);
    offer((rp_event){RP_EVENT_KEY_UP, .code = RP_KEY_SPACE});
    ASSERT_EQ(is_held, steered.is_paused);
    ASSERT_STR_EQ(is_held ? "+Space -Space " : "", passed);
    PASS();
}

TEST a_key_that_is_held_through_a_rewind_is_pressed_again(void)
{
    static game_view view;
    begin(true);
    offer((rp_event){RP_EVENT_KEY_DOWN, .code = KEY_X});
    offer((rp_event){RP_EVENT_KEY_DOWN, .code = RP_KEY_UP});
    steered.view = &view;
    steered.run_count++;
    live_run = (remote_run){.shown_from = 1, .replay = "take"};
    routing_settle(&bar, 1);
    passed[0] = '\0';
    offer((rp_event){RP_EVENT_KEY_UP, .code = RP_KEY_UP});
    routing_advance(&bar);
    ASSERT_STR_EQ("+X ", passed);
    PASS();
}

TEST a_tap_during_a_rewind_counts_once_that_is_over(void)
{
    static game_view view;
    begin(true);
    bar_init(&bar, &steered);
    offer((rp_event){RP_EVENT_KEY_DOWN, .code = RP_KEY_UP});
    steered.wanted = 1;
    offer((rp_event){RP_EVENT_KEY_UP, .code = RP_KEY_UP});
    offer((rp_event){RP_EVENT_KEY_DOWN, .code = KEY_X});
    offer((rp_event){RP_EVENT_KEY_UP, .code = KEY_X});
    offer((rp_event){RP_EVENT_KEY_DOWN, .code = RP_KEY_DOWN});
    free(live_run.events.items);

    bar.filter.deliver = note;
    steered.view = &view;
    steered.wanted = 0;
    steered.run_count++;
    live_run = (remote_run){.shown_from = 1, .replay = "take"};
    routing_settle(&bar, 1);
    routing_advance(&bar);
    bar_clear(&bar);
    ASSERT_STR_EQ("+X -X +Down ", passed);
    PASS();
}

SUITE(bar_routing)
{
    RUN_TEST(a_tap_during_a_rewind_counts_once_that_is_over);
    RUN_TEST(an_unattended_bar_takes_a_click_only_after_the_mouse_has_rested_on_it);
    RUN_TEST(plain_keys_are_the_bars_only_once_somebody_attends);
    RUN_TEST(a_recording_gets_the_picture_and_all_but_the_bars_chords);
    RUN_TEST(a_pause_keeps_presses_and_the_last_move_but_no_repeats);
    RUN_TEST(the_game_does_not_follow_the_mouse_onto_the_bar);
    RUN_TEST1(a_tap_of_space_ends_a_pause_but_held_it_is_the_games, false);
    RUN_TEST1(a_tap_of_space_ends_a_pause_but_held_it_is_the_games, true);
    RUN_TEST(a_key_that_is_held_through_a_rewind_is_pressed_again);
}
