#!/usr/bin/env bash
# The adventure in a real window, with input that comes from the X server.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../support/lib.sh"

start_recording() {
    start "$REPRISE" record adventure -o live.rpr
    focus_window
}

# Looks for a line in what has been recorded so far.
has_recorded() {
    rm -f so-far.rpr
    "$REPRISE" repair live.rpr -o so-far.rpr >/dev/null 2>&1 || true
    "$REPRISE" dump so-far.rpr >so-far.rps 2>/dev/null && grep -qE "$1" so-far.rps
}

expect_recorded() {
    local line
    "$REPRISE" dump live.rpr >live.rps
    for line; do
        grep -qE "$line" live.rps || fail "expected '$line' in: $(<live.rps)"
    done
}

expect_match() {
    expect_status 0
    expect_json .result match
    expect_json .iterations "$("$REPRISE" info live.rpr --json | jq .iterations)"
}

click_at() {
    xdotool mousemove --window "$window" "$1" "$2" click "$3"
}

# The window opens at three times 320x200. At 1000x400 it shows twice, after a bar of 180.
record_a_play_through() {
    start_recording
    xdotool key Escape
    click_at 450 465 1
    xdotool key F5 type 'My game'
    xdotool key Return
    wait_for has_recorded 'key up Return'

    xdotool windowsize --sync "$window" 1000 400
    click_at 381 300 1
    click_at 20 101 3
    xdotool click 4
    close_window
    finish
    expect_status 0
}

interfere_until_the_end() {
    xdotool mousemove --window "$window" $((RANDOM % 900)) 450 click 1 key F7 space x || true
    has_ended "$pid"
}

test_a_live_play_through_replays_headless_fast_and_under_other_input() {
    start_display
    record_a_play_through
    expect_recorded 'key down Escape' 'mouse move 150 155' 'mouse down left' 'text "M"' \
        'mouse move 100 150' 'mouse move 0 50' 'mouse down right' 'wheel 0 1' 'quit'
    grep -rqa 'My game' "$HOME"
    rm -r "${HOME:?}/.local"

    run "$REPRISE" play live.rpr --disable-display --fast --json
    expect_match

    run "$REPRISE" play live.rpr --fast --json
    expect_match
    expect_equal '' "$(<"$stderr")" # it would say if it went on without a window

    start "$REPRISE" play live.rpr --json
    focus_window
    wait_for interfere_until_the_end
    finish
    expect_match
}

test_keys_held_before_the_recording_starts_are_held_in_it() {
    start_display
    xdotool key Caps_Lock keydown Shift_L keydown Escape
    start_recording
    wait_for has_recorded 'key down Escape'
    kill -TERM "$pid"
    finish
    expect_status 0
    xdotool keyup Escape keyup Shift_L

    expect_recorded 'key down Left Shift' 'locks'
    expect_equal 0 "$(grep -c 'key up' live.rps)"
    run "$REPRISE" play live.rpr --disable-display --fast --json
    expect_match
}

test_no_display_is_an_error_unless_an_unseen_driver_is_asked_for() {
    run "$REPRISE" run adventure --iterations 1
    expect_status 2
    expect_error 'cannot open a window'
    run env SDL_VIDEODRIVER=dummy "$REPRISE" run adventure --iterations 1
    expect_status 0
}

run_tests "$@"
