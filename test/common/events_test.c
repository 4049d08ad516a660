/* Input reaches the game at the right poll, in order, and whole. */
#include "common/events.h"
#include "test/common/fixture.h"

#include <greatest.h>

static void push_key(rp_system *system, rp_event_type type, int32_t key)
{
    rp_push(system, &(rp_event){type, .code = key});
}

TEST press_release_and_press_in_one_iteration_keep_their_order(void)
{
    rp_system *system = fixture_start(NULL);
    const rp_event_type types[] = {RP_EVENT_KEY_DOWN, RP_EVENT_KEY_UP, RP_EVENT_KEY_DOWN};
    for (size_t i = 0; i < COUNT_OF(types); i++)
        push_key(system, types[i], RP_KEY_A);
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        rp_event event;
        ASSERT(rp_poll(system, &event));
        ASSERT_EQ(types[i], event.type);
        ASSERT_EQ(types[i] == RP_EVENT_KEY_DOWN, rp_controls(system)->keys[RP_KEY_A]);
    }
    PASS();
}

TEST a_poll_brings_new_input_only_after_the_clock_has_moved(void)
{
    fixture *notes;
    rp_system *system = fixture_start(&notes);
    ASSERT_EQ(0, drain(system));
    push_key(system, RP_EVENT_KEY_DOWN, RP_KEY_A);
    ASSERT_EQ(0, drain(system));
    rp_delay_ms(system, 7);
    ASSERT_EQ(1, drain(system));
    ASSERT_EQ(7000, notes->last_offset_us);
    PASS();
}

TEST a_scheduled_event_waits_for_the_first_poll_at_or_after_its_offset(void)
{
    rp_system *system = fixture_start(NULL);
    events_schedule(system, &(rp_event){RP_EVENT_KEY_DOWN, .code = RP_KEY_A}, 30000);
    events_schedule(system, &(rp_event){RP_EVENT_KEY_UP, .code = RP_KEY_A}, 0);
    rp_delay_us(system, 29999);
    ASSERT_EQ(0, drain(system));
    rp_delay_us(system, 1);
    ASSERT_EQ(2, drain(system));
    PASS();
}

TEST an_event_that_its_iteration_never_polled_for_comes_first_in_the_next(void)
{
    rp_system *system = fixture_start(NULL);
    events_schedule(system, &(rp_event){RP_EVENT_KEY_DOWN, .code = RP_KEY_A}, 200000);
    rp_present(system, NULL);
    events_schedule(system, &(rp_event){RP_EVENT_KEY_UP, .code = RP_KEY_A}, 0);
    ASSERT_EQ(2, drain(system));
    ASSERT_FALSE(rp_controls(system)->keys[RP_KEY_A]);
    PASS();
}

TEST a_burst_spills_into_the_next_iteration_and_none_is_dropped(void)
{
    enum { EXTRA = 123 };
    rp_system *system = fixture_start(NULL);
    for (int32_t i = 0; i < MAX_EVENTS_PER_ITERATION + EXTRA; i++)
        rp_push(system, &(rp_event){RP_EVENT_MOUSE_MOVE, .x = i});
    ASSERT_EQ(MAX_EVENTS_PER_ITERATION, drain(system));
    rp_present(system, NULL);
    ASSERT_EQ(EXTRA, drain(system));
    ASSERT_EQ(MAX_EVENTS_PER_ITERATION + EXTRA - 1, rp_controls(system)->mouse_x);
    PASS();
}

TEST the_snapshot_agrees_with_the_events(void)
{
    rp_system *system = fixture_start(NULL);
    const rp_input *controls = rp_controls(system);
    const rp_event events[] = {
        {RP_EVENT_KEY_DOWN, .code = RP_KEY_RIGHT_SHIFT},
        {RP_EVENT_LOCKS, .value = RP_MOD_CAPS_LOCK},
        {RP_EVENT_MOUSE_MOVE, .x = 5, .y = 6, .dx = 2, .dy = -3},
        {RP_EVENT_MOUSE_MOVE, .x = 7, .y = 6, .dx = 2},
        {RP_EVENT_WHEEL, .dy = -1},
        {RP_EVENT_TEXT, .text = "hé"},
        {RP_EVENT_PAD_DOWN, .pad = 1, .code = RP_PAD_START},
        {RP_EVENT_PAD_AXIS, .pad = 1, .code = RP_AXIS_LEFT_Y, .value = -32768},
        {.type = RP_EVENT_QUIT},
        {RP_EVENT_MOUSE_DOWN, .code = RP_MOUSE_RIGHT},
    };
    rp_event last;
    for (size_t i = 0; i < COUNT_OF(events); i++)
        rp_push(system, &events[i]);
    for (size_t i = 0; i < COUNT_OF(events); i++)
        ASSERT(rp_poll(system, &last));

    ASSERT(last.x == 7 && last.y == 6);
    ASSERT_EQ(RP_MOD_RIGHT_SHIFT | RP_MOD_CAPS_LOCK, last.modifiers);
    ASSERT_EQ(last.modifiers, controls->modifiers);
    ASSERT_EQ(1U << RP_MOUSE_RIGHT, controls->mouse_buttons);
    ASSERT(controls->motion_x == 4 && controls->motion_y == -3 && controls->wheel_y == -1);
    ASSERT_STR_EQ("hé", controls->text);
    ASSERT_EQ(1U << RP_PAD_START, controls->pads[1].buttons);
    ASSERT_EQ(-32768, controls->pads[1].axes[RP_AXIS_LEFT_Y]);
    ASSERT(controls->quit);

    rp_present(system, NULL);
    ASSERT(controls->motion_x == 0 && controls->wheel_y == 0 && !controls->text[0]);
    ASSERT(controls->mouse_x == 7 && controls->keys[RP_KEY_RIGHT_SHIFT]);
    PASS();
}

static void hold_things(rp_system *system)
{
    events_schedule(system, &(rp_event){RP_EVENT_KEY_DOWN, .code = RP_KEY_LEFT_CTRL}, 0);
    events_schedule(system, &(rp_event){RP_EVENT_MOUSE_DOWN, .code = RP_MOUSE_LEFT}, 0);
    events_schedule(system, &(rp_event){RP_EVENT_PAD_DOWN, .code = RP_PAD_B, .pad = 2}, 0);
    events_schedule(system, &(rp_event){RP_EVENT_PAD_AXIS, .value = 99}, 0);
}

static bool holds_something(const rp_system *system)
{
    return input_next_release(rp_controls(system), &(rp_event){0}) ||
           rp_controls(system)->modifiers;
}

TEST nothing_stays_held_after_a_loss_of_focus(void)
{
    rp_system *system = fixture_start(NULL);
    hold_things(system);
    ASSERT_EQ(4, drain(system));
    ASSERT(holds_something(system));
    events_schedule(system, &(rp_event){RP_EVENT_FOCUS, .value = 0}, 0);
    ASSERT_EQ(5, drain(system));
    ASSERT_FALSE(holds_something(system));
    PASS();
}

TEST nothing_stays_held_after_a_take_over_even_if_it_was_not_polled_yet(void)
{
    fixture *notes;
    rp_system *system = fixture_start(&notes);
    system->replaying = true;
    hold_things(system);
    events_go_live(system);
    ASSERT_EQ(8, drain(system));
    ASSERT_EQ(4, notes->sampled);
    ASSERT_FALSE(holds_something(system));
    PASS();
}

TEST live_input_changes_nothing_in_playback_but_quit_stops_it(void)
{
    rp_system *system = fixture_start(NULL);
    system->replaying = true;
    clock_set_speed(&system->clock, SPEED_REAL_TIME);
    push_key(system, RP_EVENT_KEY_DOWN, RP_KEY_A);
    ASSERT_FALSE(system->stopping);
    rp_push(system, &(rp_event){.type = RP_EVENT_QUIT});
    ASSERT_EQ(0, drain(system));
    ASSERT(system->stopping);
    PASS();
}

TEST in_a_fast_playback_a_quit_from_no_device_is_the_games_own(void)
{
    rp_system *system = fixture_start(NULL);
    system->replaying = true;
    rp_push(system, &(rp_event){.type = RP_EVENT_QUIT});
    ASSERT_EQ(1, drain(system));
    ASSERT(rp_controls(system)->quit && !system->stopping);
    PASS();
}

TEST an_event_out_of_range_is_ignored(void)
{
    rp_system *system = fixture_start(NULL);
    push_key(system, RP_EVENT_KEY_DOWN, RP_KEY_COUNT);
    push_key(system, RP_EVENT_MOUSE_DOWN, -1);
    push_key(system, (rp_event_type)0, 0);
    push_key(system, (rp_event_type)99, 0);
    rp_push(system, &(rp_event){RP_EVENT_PAD_DOWN, .pad = RP_PAD_COUNT});
    ASSERT_EQ(0, drain(system));
    PASS();
}

TEST keys_are_found_by_name_in_any_letter_case(void)
{
    ASSERT_EQ(RP_KEY_LEFT_SHIFT, rp_key_from_name("left SHIFT"));
    ASSERT_STR_EQ("Return", rp_key_name(RP_KEY_RETURN));
    ASSERT_EQ(-1, rp_key_from_name(""));
    ASSERT_STR_EQ("", rp_key_name(RP_KEY_COUNT));
    PASS();
}

SUITE(events)
{
    RUN_TEST(press_release_and_press_in_one_iteration_keep_their_order);
    RUN_TEST(a_poll_brings_new_input_only_after_the_clock_has_moved);
    RUN_TEST(a_scheduled_event_waits_for_the_first_poll_at_or_after_its_offset);
    RUN_TEST(an_event_that_its_iteration_never_polled_for_comes_first_in_the_next);
    RUN_TEST(a_burst_spills_into_the_next_iteration_and_none_is_dropped);
    RUN_TEST(the_snapshot_agrees_with_the_events);
    RUN_TEST(nothing_stays_held_after_a_loss_of_focus);
    RUN_TEST(nothing_stays_held_after_a_take_over_even_if_it_was_not_polled_yet);
    RUN_TEST(live_input_changes_nothing_in_playback_but_quit_stops_it);
    RUN_TEST(in_a_fast_playback_a_quit_from_no_device_is_the_games_own);
    RUN_TEST(an_event_out_of_range_is_ignored);
    RUN_TEST(keys_are_found_by_name_in_any_letter_case);
}
