#!/usr/bin/env bash
# The example: a recording of the game with the hooks replays on its plug-in twin.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../support/lib.sh"

readonly PLAIN=$BUILD_DIR/examples/catch-plain HOOKED=$BUILD_DIR/examples/catch-hooked
readonly PLUGIN=$BUILD_DIR/examples/.libs/catch.so

# expect_both_match FILE: without a display, and without any driver that SDL could fall back on.
expect_both_match() {
    SDL_VIDEODRIVER=none SDL_AUDIODRIVER=none \
        run "$REPRISE" play "$1" --fast --disable-display --json -- "$HOOKED"
    expect_json .result match
    run "$REPRISE" play "$1" --fast --disable-display --json --plugin "$PLUGIN"
    expect_json .result match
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

test_the_game_runs_in_a_window_with_and_without_the_hooks() {
    start_display
    local game
    for game in "$PLAIN" "$HOOKED"; do
        start "$game"
        focus_window
        kill -TERM "$pid" # which SDL makes a quit event
        finish
        expect_equal '0 ' "$status $(<"$stderr")"
    done
}

test_play_in_a_resized_window_replays_headless_and_on_the_plug_in() {
    start_display
    start "$HOOKED" --record-mode=record --record-file-name=a.rpr
    focus_window
    xdotool key Escape keydown Left windowsize "$window" 500 700 sleep 0.2 keyup Left key p sleep 0.2 \
        key p keydown Right
    wait_for has_recorded 130 # an apple has landed, with a beep
    close_window
    finish
    expect_status 0
    expect_both_match a.rpr
    run "$REPRISE" dump a.rpr
    expect_output 'key down Right'
    expect_output quit
}

test_the_two_agree_wherever_the_player_quits() {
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
            expect_both_match a.rpr
        done
    done
}

test_the_two_agree_where_the_game_ends_by_itself_in_real_time() {
    build_hooked '0 key down Escape' '0 key down Left' '100 lag 30ms' '290 end'
    mv a.rpr start.rpr
    "$REPRISE" play start.rpr --fast --take-over -o a.rpr --disable-display -- "$HOOKED"
    run "$REPRISE" info a.rpr --json
    expect_json .end quit
    expect_both_match a.rpr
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

run_tests "$@"
