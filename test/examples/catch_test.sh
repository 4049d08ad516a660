#!/usr/bin/env bash
# The example: a recording of the game with the hooks replays on its plug-in twin, and on its port to SDL3.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../support/lib.sh"

readonly PLAIN=$BUILD_DIR/examples/catch-plain HOOKED=$BUILD_DIR/examples/catch-hooked
readonly PLAIN3=$BUILD_DIR/examples/catch-sdl3-plain HOOKED3=$BUILD_DIR/examples/catch-sdl3-hooked
readonly PLUGIN=$BUILD_DIR/examples/.libs/catch.so

# expect_match FILE TARGET...: without a display, and without any driver that SDL could fall back on.
expect_match() {
    SDL_VIDEODRIVER=none SDL_AUDIODRIVER=none run "$REPRISE" play "$1" --fast --disable-display --json "${@:2}"
    expect_json .result match
}

expect_all_match() {
    expect_match "$1" -- "$HOOKED"
    expect_match "$1" --plugin "$PLUGIN"
    ! has_sdl3 || expect_match "$1" -- "$HOOKED3"
}

# build_hooked LINE...: a.rpr, with the checks of the game with the hooks.
build_hooked() {
    printf '%s\n' 'reprise 1' 'engine catch' 'seed 1' "$@" >a.rps
    "$REPRISE" build a.rps -o a.rpr --force -- "$HOOKED"
}

has_recorded() {
    (($("$REPRISE" info a.rpr --json 2>/dev/null | jq '.iterations // 0' || true) + 0 >= $1))
}

test_the_hooks_change_at_most_ten_lines() {
    run diff "$SOURCE_DIR/examples/catch/plain.c" "$SOURCE_DIR/examples/catch/hooked.c"
    expect_status 1
    (($(grep -c '^>' "$stdout") <= 10))
    expect_equal 3 "$(grep -c '^<' "$stdout")"
}

# expect_to_run_alone GAME...
expect_to_run_alone() {
    start_display
    local game
    for game; do
        start "$game"
        focus_window
        kill -TERM "$pid" # which SDL makes a quit event
        finish
        expect_equal '0 ' "$status $(<"$stderr")"
    done
}

test_the_game_runs_in_a_window_with_and_without_the_hooks() {
    expect_to_run_alone "$PLAIN" "$HOOKED"
}

# play_in_a_resized_window COMMAND...: the command records a.rpr.
play_in_a_resized_window() {
    start_display
    start "$@"
    focus_window
    xdotool key Escape keydown Left windowsize "$window" 500 700 sleep 0.2 keyup Left key p sleep 0.2 \
        key p keydown Right
    wait_for has_recorded 130 # an apple has landed, with a beep
    close_window
    finish
    expect_status 0
    run "$REPRISE" dump a.rpr
    expect_output 'key down Right'
    expect_output quit
}

test_play_in_a_resized_window_replays_headless_and_on_the_plug_in() {
    play_in_a_resized_window "$HOOKED" --record-mode=record --record-file-name=a.rpr
    expect_all_match a.rpr
}

test_they_agree_wherever_the_player_quits() {
    local before=('2 key down Escape' '3 key down Left' '110 key down P' '113 key down P')
    local moment lag line lines
    for moment in 0 1 2 3 50@7ms 105 106@15ms 110 111 113 114 115@20ms; do
        for lag in 0 40; do
            lines=()
            for line in "${before[@]}"; do
                ((${line%% *} > ${moment%@*})) || lines+=("$line")
            done
            ((lag == 0 || ${moment%@*} == 0)) || lines+=("${moment%@*} lag ${lag}ms")
            build_hooked "${lines[@]}" "$moment quit" "$((${moment%@*} + 9)) end"
            expect_all_match a.rpr
        done
    done
}

test_they_agree_where_the_game_ends_by_itself_in_real_time() {
    build_hooked '0 key down Escape' '0 key down Left' '100 lag 30ms' '290 end'
    mv a.rpr start.rpr
    "$REPRISE" play start.rpr --fast --take-over -o a.rpr --disable-display -- "$HOOKED"
    run "$REPRISE" info a.rpr --json
    expect_json .end quit
    expect_all_match a.rpr
}

test_other_luck_fails_the_plug_in_on_picture_sound_and_state() {
    build_hooked '0 key down Escape' '290 end'
    local channel
    for channel in screen audio state; do
        run "$REPRISE" play a.rpr --fast --disable-display --json --plugin "$PLUGIN" \
            --random-seed 5 --check "$channel"
        expect_json '.first_divergence.channels[0]' "$channel"
    done
}

# run_the_suite FOLDER GAME
run_the_suite() {
    run "$REPRISE" test "$SOURCE_DIR/examples/catch/tests/$1" --strict --json -- "$2"
}

test_the_port_to_sdl3_passes_the_tests_that_were_recorded_with_sdl2() {
    has_sdl3 || skip 'this build has no SDL3'
    run_the_suite plain "$PLAIN3"
    expect_status 0
    expect_json 'map(.result)' '["match","match"]'
    run_the_suite hooked "$HOOKED3"
    expect_status 0
    expect_json '[length, .[0].result]' '[2,"match"]'
}

test_the_port_runs_in_a_window_with_and_without_the_hooks() {
    has_sdl3 || skip 'this build has no SDL3'
    ASAN_OPTIONS+=:detect_leaks=0 # the libX11 that SDL3 unloads leaks, also without Reprise
    expect_to_run_alone "$PLAIN3" "$HOOKED3"
}

test_what_the_port_records_replays_with_sdl2_and_on_the_plug_in() {
    has_sdl3 || skip 'this build has no SDL3'
    ASAN_OPTIONS+=:detect_leaks=0 # as above
    play_in_a_resized_window "$HOOKED3" --record-mode=record --record-file-name=a.rpr
    expect_all_match a.rpr
}

test_other_luck_fails_the_port_on_picture_and_sound() {
    has_sdl3 || skip 'this build has no SDL3'
    build_hooked '0 key down Escape' '290 end'
    local channel
    for channel in screen audio; do
        run "$REPRISE" play a.rpr --fast --disable-display --json --random-seed 5 --check "$channel" -- "$HOOKED3"
        expect_json '.first_divergence.channels[0]' "$channel"
    done
}

run_tests "$@"
