#!/usr/bin/env bash
# What an unmodified program gets from SDL and libc.
# shellcheck source=test/backends/preload/lib.sh
. "$(dirname "$0")/lib.sh"
# shellcheck source=test/include/sdl_table.sh
. "$(dirname "$0")/../../include/sdl_table.sh"

test_every_intercepted_function_is_preloaded_and_nothing_but_libc_is_linked() {
    need cc nm objdump
    local library=$BUILD_DIR/.libs/libreprise-preload.so
    { intercepted_functions && echo SDL_DYNAPI_entry; } | sort >declared
    nm -D --defined-only "$library" | grep -oP ' \KSDL_\w+' | sort | diff declared -
    expect_equal libc.so.6 "$(objdump -p "$library" | awk '/NEEDED/ && !/ld-linux/ { print $2 }')"
}

test_libcs_clocks_are_virtual_from_before_sdl_starts_and_in_any_time_zone() {
    script '2 end'
    TZ=EST5 play a.rps -- "$GAME" clocks
    expect_equal "$(printf 'date 1000000000 hour 1 wall %d steady %d clock %d\n' \
        0 0 0 0 0 0 10000 10000 10000)" "$(shown | head -3)"
}

test_a_date_before_1970_reaches_the_game() {
    script '2 end'
    sed -i 's/^date .*/date -7200/' a.rps
    play a.rps -- "$GAME" clocks
    expect_equal 'date -7200 hour 22 wall 0 steady 0 clock 0' "$(shown | head -1)"
}

test_the_clocks_that_have_no_date_start_at_fixed_times() {
    script '2 end'
    play a.rps -- "$GAME" starts
    expect_shown 'steady 1000 processor 0'
}

test_each_of_libcs_sleeps_moves_the_clock_by_its_length() {
    script '402 end'
    play a.rps -- "$GAME" sleeps
    expect_shown 'date 1000000100 hour 1 wall 54321 steady 54321 clock 100054321'
}

test_a_live_runs_date_replays() {
    local before
    before=$(date +%s)
    record a.rpr -- "$GAME" clocks
    (($(shown | awk 'NR == 1 { print $2 }') >= before))
    expect_match a.rpr -- "$GAME" clocks
}

test_entropy_replays_and_differs_between_recordings() {
    record a.rpr -- "$GAME" entropy
    expect_error 'alive 1'
    shown | grep drawn >first
    expect_match a.rpr -- "$GAME" entropy
    shown | grep drawn | diff first -
    record b.rpr -- "$GAME" entropy
    expect_equal '' "$(shown | grep -Fxf first || true)"
}

test_a_driver_has_real_time_and_leaves_the_games_generator_alone() {
    cc -shared -fPIC -o driver.so "$SOURCE_DIR/test/backends/preload/driver.c"
    script '1 end'
    play a.rps -- "$GAME" driver "$PWD/driver.so"
    expect_error 'undisturbed 1'
    expect_error 'ticks 0'
    # Under ASan, a driver's reading of the clock cannot be told from the game's.
    nm "$GAME" | grep __asan_init >/dev/null || expect_error 'real date 1'
}

test_filters_watchers_and_ignored_types_work_on_recorded_input() {
    script '4 key down A' '4 key down B' '4 key down C' '4 mouse move 9 9'
    play a.rps -- "$GAME" filters
    expect_shown 'watched at 40' 'watched at 40' 'key C' 'mouse 9'
}

test_a_fraction_is_cut_off_towards_zero_as_in_sdl2() {
    local x
    for x in 9.75 -3.25 -4; do
        script '4 key down C' "4 mouse move $x 9"
        play a.rps -- "$GAME" filters
        expect_equal "mouse ${x%.*}" "$(shown | tail -n 1)"
    done
}

test_a_pad_can_be_opened_as_a_joystick() {
    script '0 pad plug' '3 pad down dpleft' '4 pad down b'
    play a.rps -- "$GAME" joystick
    expect_shown '1 joystick with 1 hat' 'hat 8' 'button 1' 'held with hat 8'
}

test_callbacks_see_the_virtual_clock_and_can_end_a_wait() {
    record a.rpr -- "$GAME" callbacks a
    expect_shown 'playing 1' 'timer 7 at 7' 'woken at 20' 'event 8000'
    expect_match a.rpr -- "$GAME" callbacks a
    play a.rpr --json -- "$GAME" callbacks b
    expect_json .first_divergence.channels '["audio"]'
}

test_where_threads_run_free_a_wait_for_a_callback_goes_by_milliseconds() {
    record a.rpr --threads free -- "$GAME" callbacks a
    expect_shown 'playing 1' 'timer 7 at 7' 'woken at 21' 'event 8000'
    expect_match a.rpr -- "$GAME" callbacks a
}

test_a_wait_for_a_thread_takes_no_virtual_time() {
    record a.rpr -- "$GAME" worker
    expect_shown 'woken at 0'
    record b.rpr -- "$GAME" worker with-stack-size
    expect_shown 'woken at 0'
}

test_a_call_from_a_thread_that_runs_free_is_named_as_a_risk() {
    record a.rpr --threads free -- "$GAME" thread
    expect_error 'another thread'
    record b.rpr --threads free -- "$GAME" callbacks a
    expect_equal 0 "$(grep -c 'another thread' "$stderr" || true)"
    record c.rpr -- "$GAME" thread
    expect_equal 0 "$(grep -c 'another thread' "$stderr" || true)"
}

test_a_game_behind_a_launcher_keeps_its_own_name() {
    record a.rpr -- env "$GAME" callbacks a
    run "$REPRISE" info a.rpr --json
    expect_json .engine game
}

test_vsync_that_is_switched_on_later_paces_the_virtual_clock() {
    script 'clock exact' '2 end'
    play a.rps -- "$GAME" vsync
    expect_shown 'presented at 16'
}

test_the_desktop_is_the_same_with_a_display_and_without() {
    start_display
    # X11 leaks.
    ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 run "$REPRISE" record -o a.rpr -- "$GAME" desktop
    expect_error '1280x1024 at 96 on reprise, captured 1 1'
    expect_error 'closest 1280x1024 at 60 Hz'
    expect_match a.rpr -- "$GAME" desktop
}

run_tests "$@"
