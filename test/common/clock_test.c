/* The virtual clock, and the timers, sound and random numbers that hang on it. */
#include "common/os/time.h"
#include "common/state.h"
#include "common/units.h"
#include "test/common/fixture.h"

#include <greatest.h>

TEST the_clock_stands_still_until_it_has_been_read_too_often(void)
{
    fixture *notes;
    rp_system *system = fixture_start(&notes);
    for (int i = 0; i < FREE_SPINS; i++)
        ASSERT_EQ(0, rp_now_us(system));
    ASSERT_EQ(1000, rp_now_us(system));
    drain(system);
    ASSERT_EQ(3000, rp_now_us(system));
    rp_present(system, NULL);
    ASSERT_EQ(0, notes->last_delay_us);
    ASSERT_EQ(3000, rp_now_us(system));
    PASS();
}

TEST a_wait_made_of_empty_delays_ends(void)
{
    rp_system *system = fixture_start(NULL);
    while (rp_now_ms(system) < 600)
        rp_delay_ms(system, 0);
    ASSERT_EQ(2, rp_iteration(system));
    PASS();
}

TEST an_iteration_without_a_frame_ends_after_250_ms_however_the_delay_is_split(void)
{
    const uint32_t steps_ms[] = {1, 25, 200, 600};
    for (size_t i = 0; i < COUNT_OF(steps_ms); i++) {
        fixture *notes;
        rp_system *system = fixture_start(&notes);
        for (uint32_t done = 0; done < 600; done += steps_ms[i])
            rp_delay_ms(system, steps_ms[i]);
        ASSERT(rp_iteration(system) == 2 && !notes->last_presented);
        ASSERT_EQ(250000, notes->last_delay_us);
        rp_present(system, NULL);
        ASSERT_EQ(100000, notes->last_delay_us);
    }
    PASS();
}

TEST sixty_steady_frames_make_exactly_a_second(void)
{
    fixture *notes;
    rp_system *system = fixture_start(&notes);
    notes->conditions.steady_frames = true;
    notes->conditions.date = 100;
    for (int i = 0; i < 60; i++)
        rp_present(system, NULL);
    ASSERT_EQ(1000000, rp_now_us(system));
    ASSERT_EQ(101, rp_date(system));
    rp_delay_ms(system, 1);
    rp_present(system, NULL);
    ASSERT_EQ(1001000, rp_now_us(system));
    PASS();
}

static void fall_behind(virtual_clock *clock, uint64_t behind_ms)
{
    clock_set_speed(clock, SPEED_REAL_TIME);
    clock->real_anchor_us -= behind_ms * US_PER_MS;
}

TEST lag_catches_up_with_real_time_but_never_by_more_than_250_ms(void)
{
    virtual_clock clock = {0};
    fall_behind(&clock, 40);
    ASSERT(clock_measure_lag_ms(&clock) >= 40);

    fall_behind(&clock, 60000);
    const uint64_t before_us = os_now_us();
    ASSERT_EQ(MAX_LAG_MS, clock_measure_lag_ms(&clock));
    ASSERT(clock.real_anchor_us + MAX_LAG_MS * US_PER_MS >= before_us);
    PASS();
}

TEST a_suspended_process_gains_no_lag(void)
{
    virtual_clock clock = {0};
    fall_behind(&clock, 60000);
    clock.was_suspended = true;
    ASSERT_EQ(0, clock_measure_lag_ms(&clock));
    PASS();
}

typedef struct firing {
    rp_system *system;
    uint64_t sum_of_times_us;
} firing;

static void fire(void *user)
{
    firing *log = user;
    log->sum_of_times_us += rp_now_us(log->system);
}

TEST a_timer_fires_with_the_clock_at_its_own_time(void)
{
    firing log = {fixture_start(NULL), 0};
    rp_timer *timer = rp_timer_add(log.system, "t", fire, &log);
    rp_timer_set(timer, 20000);
    rp_delay_ms(log.system, 70);
    ASSERT_EQ(20000 + 40000 + 60000, log.sum_of_times_us);
    rp_timer_set(timer, 0);
    rp_delay_ms(log.system, 70);
    ASSERT_EQ(120000, log.sum_of_times_us);
    PASS();
}

static void stay_silent(void *user, int16_t *samples, size_t frames)
{
    (void)user;
    samples[frames - 1] = 0;
}

TEST the_sample_count_is_exact_whatever_the_delays(void)
{
    fixture *notes;
    rp_system *system = fixture_start(&notes);
    rp_audio_start(system, &(rp_audio_format){22050, 2, 0}, stay_silent, NULL);
    for (int i = 0; i < 3000; i++)
        rp_delay_us(system, 333 + (uint64_t)(i % 3 == 0));
    ASSERT_EQ(1000000, rp_now_us(system));
    ASSERT_EQ(22050, notes->audio_frames);
    PASS();
}

TEST sound_in_blocks_is_made_as_each_block_begins(void)
{
    fixture *notes;
    rp_system *system = fixture_start(&notes);
    rp_audio_start(system, &(rp_audio_format){1000, 1, 64}, stay_silent, NULL);
    rp_delay_ms(system, 65);
    ASSERT_EQ(128, notes->audio_frames);
    PASS();
}

typedef struct sleeper {
    rp_system *system;
    uint32_t sleep_ms;
    uint64_t calls;
} sleeper;

/* It gives up in the end, so that a clock that runs away fails a test instead of hanging it. */
static void sleep_in_timer(void *user)
{
    sleeper *self = user;
    if (++self->calls < 100000 && self->sleep_ms > 0)
        rp_delay_ms(self->system, self->sleep_ms);
}

static void sleep_in_sound(void *user, int16_t *samples, size_t frames)
{
    stay_silent(NULL, samples, frames);
    sleep_in_timer(user);
}

static void start_timer(sleeper *self, const char *name, uint64_t period_ms)
{
    rp_timer_set(rp_timer_add(self->system, name, sleep_in_timer, self), period_ms * US_PER_MS);
}

/* Returns how long they took, in milliseconds. */
static uint64_t play_frames(rp_system *system, int count)
{
    const uint64_t start_us = system->clock.now_us;
    for (int i = 0; i < count; i++) {
        rp_delay_ms(system, 16);
        rp_present(system, NULL);
    }
    return (system->clock.now_us - start_us) / US_PER_MS;
}

TEST a_timer_that_sleeps_past_its_period_misses_calls_while_others_miss_none(void)
{
    sleeper slow = {fixture_start(NULL), .sleep_ms = 20};
    sleeper quick = {.system = slow.system};
    start_timer(&slow, "slow", 10);
    start_timer(&quick, "quick", 1);
    ASSERT(play_frames(slow.system, 10) < 2000);

    slow.calls = 0;
    ASSERT_EQ(100 * 30, play_frames(slow.system, 100));
    ASSERT_EQ(100, slow.calls);
    ASSERT_EQ(rp_now_ms(slow.system), quick.calls);
    PASS();
}

TEST timers_that_sleep_too_much_only_together_do_not_run_away(void)
{
    sleeper both = {fixture_start(NULL), .sleep_ms = 7};
    start_timer(&both, "one", 10);
    start_timer(&both, "other", 10);
    ASSERT(play_frames(both.system, 100) < 6000);
    PASS();
}

TEST sound_whose_function_sleeps_too_much_is_filled_up_with_silence(uint32_t block_frames)
{
    fixture *notes;
    sleeper slow = {fixture_start(&notes), .sleep_ms = 50};
    const rp_audio_format format = {48000, 2, block_frames};
    rp_audio_start(slow.system, &format, sleep_in_sound, &slow);
    ASSERT(play_frames(slow.system, 10) < 3000);
    ASSERT(play_frames(slow.system, 100) <= 100 * (16 + 50 + 50));

    const uint64_t due = rp_now_us(slow.system) * format.rate_hz / US_PER_SECOND;
    ASSERT(notes->audio_frames >= due && notes->audio_frames <= due + block_frames);
    PASS();
}

/* The lengths are release 1's, which its recordings depend on. */
TEST a_timer_that_sleeps_briefly_or_seldom_makes_no_timer_miss_a_call(void)
{
    sleeper brief = {fixture_start(NULL), .sleep_ms = 3};
    start_timer(&brief, "brief", 10);
    ASSERT_EQ(1665, play_frames(brief.system, 100));
    ASSERT_EQ(166, brief.calls);

    sleeper seldom = {fixture_start(NULL), .sleep_ms = 400};
    sleeper quick = {.system = seldom.system};
    start_timer(&seldom, "seldom", 1000);
    start_timer(&quick, "quick", 10);
    ASSERT_EQ(1992, play_frames(seldom.system, 100));
    ASSERT_EQ(199, quick.calls);
    PASS();
}

TEST a_sleep_in_a_callback_waits_for_real_time(void)
{
    sleeper slow = {fixture_start(NULL), .sleep_ms = 20};
    virtual_clock *clock = &slow.system->clock;
    start_timer(&slow, "slow", 1);
    clock_add_lag(clock, 1);
    const uint64_t before_us = os_now_us();
    clock_set_speed(clock, SPEED_REAL_TIME);
    rp_present(slow.system, NULL);
    ASSERT_EQ(21, rp_now_ms(slow.system));
    ASSERT(os_now_us() >= before_us + 20 * US_PER_MS);
    PASS();
}

TEST a_keyframe_remembers_whether_the_callbacks_can_keep_up(int frames_before)
{
    sleeper slow = {fixture_start(NULL), .sleep_ms = 20};
    rp_system *system = slow.system;
    buffer keyframe = {0};
    rp_error error;
    start_timer(&slow, "slow", 10);
    play_frames(system, frames_before);
    ASSERT(state_encode(system_visit, system, &keyframe, &error));
    const uint64_t length_ms = play_frames(system, 10);

    system->timers.overloaded = frames_before == 0;
    cursor in = cursor_over(buffer_bytes(&keyframe));
    bool lacking;
    ASSERT(state_decode(system_visit, system, &in, &lacking, &error) && !lacking);
    buffer_clear(&keyframe);
    ASSERT_EQ(length_ms, play_frames(system, 10));
    PASS();
}

/* A keyframe from a file may claim that years of timer calls or sound are still to be made. */
static bool loads_after_jump(rp_system *system, uint64_t jump_us)
{
    rp_state state = {0};
    const bool saved = state_visit(&state, STATE_WHOLE, system_visit, system);
    buffer *clock = &fields_find(&state.table, "clock_us")->data;
    buffer_rewind(clock);
    put_u64(clock, system->clock.now_us + jump_us);
    const bool loaded = saved && state_visit(&state, STATE_LOAD, system_visit, system);
    state_clear(&state);
    return loaded;
}

TEST a_keyframe_whose_timers_or_sound_are_behind_its_clock_is_refused(void)
{
    firing log = {fixture_start(NULL), 0};
    rp_timer_set(rp_timer_add(log.system, "t", fire, &log), 1);
    ASSERT(loads_after_jump(log.system, 0));
    ASSERT_FALSE(loads_after_jump(log.system, UINT64_C(1) << 50));

    rp_system *system = fixture_start(NULL);
    rp_audio_start(system, &(rp_audio_format){22050, 2, 0}, stay_silent, NULL);
    ASSERT(loads_after_jump(system, 0));
    ASSERT_FALSE(loads_after_jump(system, UINT64_C(1) << 50));
    PASS();
}

TEST seeds_depend_on_name_occurrence_and_master_seed_but_not_on_order(void)
{
    rp_system *system = fixture_start(NULL);
    const uint64_t first = rp_seed(system, "a");
    const uint64_t second = rp_seed(system, "a");
    const uint64_t other = rp_seed(system, "b");
    ASSERT(first != second && first != other);

    fixture *notes;
    system = fixture_start(&notes);
    ASSERT_EQ(other, rp_seed(system, "b"));
    ASSERT_EQ(first, rp_seed(system, "a"));

    system = fixture_start(&notes);
    notes->conditions.seed = 1;
    ASSERT_NEQ(first, rp_seed(system, "a"));
    PASS();
}

TEST random_numbers_spread_evenly_below_their_bound(void)
{
    rp_random *dice = rp_random_source(fixture_start(NULL), "dice");
    int counts[7] = {0};
    for (int i = 0; i < 6000; i++)
        counts[rp_random_below(dice, 6) % 7]++;
    for (int face = 0; face < 6; face++)
        ASSERT(counts[face] > 900 && counts[face] < 1100);
    ASSERT_EQ(0, counts[6]);
    PASS();
}

SUITE(virtual_time)
{
    RUN_TEST(the_clock_stands_still_until_it_has_been_read_too_often);
    RUN_TEST(a_wait_made_of_empty_delays_ends);
    RUN_TEST(an_iteration_without_a_frame_ends_after_250_ms_however_the_delay_is_split);
    RUN_TEST(sixty_steady_frames_make_exactly_a_second);
    RUN_TEST(lag_catches_up_with_real_time_but_never_by_more_than_250_ms);
    RUN_TEST(a_suspended_process_gains_no_lag);
    RUN_TEST(a_timer_fires_with_the_clock_at_its_own_time);
    RUN_TEST(the_sample_count_is_exact_whatever_the_delays);
    RUN_TEST(sound_in_blocks_is_made_as_each_block_begins);
    RUN_TEST(a_timer_that_sleeps_past_its_period_misses_calls_while_others_miss_none);
    RUN_TEST(timers_that_sleep_too_much_only_together_do_not_run_away);
    RUN_TEST1(sound_whose_function_sleeps_too_much_is_filled_up_with_silence, 512);
    RUN_TEST1(sound_whose_function_sleeps_too_much_is_filled_up_with_silence, 0);
    RUN_TEST(a_timer_that_sleeps_briefly_or_seldom_makes_no_timer_miss_a_call);
    RUN_TEST(a_sleep_in_a_callback_waits_for_real_time);
    RUN_TEST1(a_keyframe_remembers_whether_the_callbacks_can_keep_up, 0);
    RUN_TEST1(a_keyframe_remembers_whether_the_callbacks_can_keep_up, 10);
    RUN_TEST(a_keyframe_whose_timers_or_sound_are_behind_its_clock_is_refused);
    RUN_TEST(seeds_depend_on_name_occurrence_and_master_seed_but_not_on_order);
    RUN_TEST(random_numbers_spread_evenly_below_their_bound);
}
