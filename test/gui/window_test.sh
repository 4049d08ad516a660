#!/usr/bin/env bash
# The dialog and the transport bar in real windows, with input from the X server. The adventure's
# picture is 960x600, and the timeline below it runs from x = 16 to 944 at y = 616.
# shellcheck source=test/gui/window.sh
. "$(dirname "$0")/window.sh"

has_verdict() {
    grep -rqsa "$1" "$XDG_DATA_HOME/reprise/verdicts"
}

record_from_the_dialog() {
    press ctrl+r
    xdotool type 'First try'
    press Tab
    xdotool type Ada
    press Return
    enter ' - recording'
    press Escape
    xdotool mousemove --window "$window" 450 465 click 1
    press ctrl+m
    wait_for has_iterations "$1" 70
    press ctrl+q
    enter '^Reprise$'
    has_info "$1" '.complete and .name == "First try" and .author == "Ada"'
    run "$REPRISE" dump "$1"
    expect_output 'mouse down left'
    expect_output mark-1
    ! grep -E 'key down (Left Ctrl|M|Q)$' "$stdout" || fail "the transport's keys were recorded"
}

# scrub_to_a_third LENGTH
scrub_to_a_third() {
    press ctrl+p Home
    enter 'paused after iteration 0$'
    xdotool mousemove --window "$window" 900 616 mousedown 1 \
        mousemove --window "$window" 600 500 mousemove --window "$window" 325 616 mouseup 1
    enter "paused after iteration $((($1 + 1) / 3 - 1))$"
}

test_record_stop_edit_play_back_scrub_take_over_verify_and_delete() {
    local first=$XDG_DATA_HOME/reprise/recordings/adventure-001.rpr
    local second=${first/001/002} length position
    start_display
    start "$REPRISE"
    enter '^Reprise$'
    record_from_the_dialog "$first"

    press ctrl+e End
    xdotool type ', again'
    press Return
    wait_for has_info "$first" '.name == "First try, again"'
    cp "$first" original.rpr
    length=$("$REPRISE" info "$first" --json | jq .iterations)

    press Return
    enter ' - playback'
    scrub_to_a_third "$length"
    position=$(paused_iteration)
    press ctrl+t
    enter "recording, paused after iteration $position$"
    press space x
    wait_for has_iterations "$second" $((position + 10))
    close_window
    enter '^Reprise$'
    cmp original.rpr "$first"
    run "$REPRISE" dump "$second"
    expect_output 'key down X'

    press ctrl+t
    wait_for has_verdict 'replayed as expected'
    press Delete Tab Return
    wait_for test ! -e "$second"
    test -e "$first"
    close_window
    finish
    expect_status 0
}

test_a_game_that_crashes_leaves_the_dialog_standing() {
    need pgrep
    start_display
    start "$REPRISE"
    enter '^Reprise$'
    press ctrl+g
    enter '^adventure$'
    kill -KILL "$(pgrep -P "$pid")"
    enter '^Reprise$'
    press ctrl+q
    finish
    expect_status 0
}

# Nothing shows that a program has begun to wait for input, so it is given time to.
expect_to_close_cleanly_while_it_waits() {
    sleep 0.3
    close_window
    finish
    expect_status 0
}

test_the_dialog_and_a_paused_game_close_cleanly_where_the_x_server_lags() {
    local lagging=(env "LD_PRELOAD=$BUILD_DIR/test/gui/.libs/late-server.so")
    export ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0
    start_display
    start "${lagging[@]}" "$REPRISE"
    enter '^Reprise$'
    expect_to_close_cleanly_while_it_waits

    start "${lagging[@]}" "$REPRISE" record probe --plugin "$PROBE" -o a.rpr
    enter recording
    press ctrl+p
    enter paused
    expect_to_close_cleanly_while_it_waits
}

test_without_a_display_there_is_help_instead_of_the_dialog() {
    local driver
    export ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 # Mesa leaks under the offscreen driver
    for driver in '' dummy offscreen; do
        run timeout "$PATIENCE_S" env ${driver:+SDL_VIDEODRIVER=$driver} "$REPRISE"
        expect_status 0
        expect_output 'Usage: reprise COMMAND'
    done
}

test_a_playback_that_nobody_touches_ends_by_itself_even_where_it_diverges() {
    start_display
    probe_recording a.rpr '20 end'
    PROBE_FAULT=pixel@5 run "$REPRISE" play a.rpr --plugin "$PROBE" --json
    expect_result diverged 1
    PROBE_FAULT=pixel@5 run "$REPRISE" play a.rpr --plugin "$PROBE" --json --fast --hold
    expect_result diverged 1
}

test_a_held_playback_pauses_at_the_divergence_and_is_taken_over_only_before_it() {
    local taken=$XDG_DATA_HOME/reprise/recordings/probe-001.rpr
    start_display
    probe_recording a.rpr '60 end'
    PROBE_FAULT=pixel@30 start "$REPRISE" play a.rpr --plugin "$PROBE" --json --hold
    enter 'playback, paused after iteration 30$'
    press ctrl+t Right
    enter 'playback, paused after iteration 31$'
    test ! -e "$taken"
    press Left Left ctrl+t
    enter 'recording, paused after iteration 29$'
    press ctrl+q
    finish
    expect_result diverged 1
    has_info "$taken" '.complete and .iterations == 31'
}

test_a_take_over_from_a_keyframe_says_what_it_skipped_and_hides_no_divergence() {
    local taken=$XDG_DATA_HOME/reprise/recordings/probe-001.rpr
    start_display
    probe_recording a.rpr '3000 end'
    PROBE_FAULT=pixel@100 start "$REPRISE" play a.rpr --plugin "$PROBE" --json --from 300
    enter playback
    press ctrl+p End
    enter 'paused after iteration 2999$'
    press ctrl+t
    enter 'recording, paused after iteration 2999$'
    press ctrl+q
    finish
    expect_output 'copied without being checked'
    PROBE_FAULT=pixel@100 replay "$taken"
    expect_result diverged 1
    expect_json .first_divergence.iteration 100
}

# fail_and_pause: a playback that has paused at its divergence.
fail_and_pause() {
    PROBE_FAULT=state@20 start "$REPRISE" play a.rpr --plugin "$PROBE" --json --hold
    enter 'paused after iteration 20$'
}

expect_divergence_at_close() {
    press ctrl+q "$@"
    finish
    expect_result diverged 1
}

test_a_failure_that_was_shown_outlasts_edits_expectations_and_take_overs() {
    start_display
    probe_recording a.rpr '60 end'
    fail_and_pause
    press ctrl+e Home Insert
    expect_divergence_at_close ctrl+q

    fail_and_pause
    press Home ctrl+t
    enter 'recording, paused'
    press ctrl+e
    enter 'playback, paused'
    expect_divergence_at_close

    fail_and_pause
    press Home ctrl+i
    enter 'paused after iteration 0$'
    wait_for adds_expectation
    expect_divergence_at_close
}

adds_expectation() {
    press ctrl+Return
    has_info a.rpr '.expectations == 1'
}

test_edits_that_are_undone_or_given_up_are_no_part_of_a_take_over() {
    local taken=$XDG_DATA_HOME/reprise/recordings/probe-001.rpr
    start_display
    probe_recording a.rpr '60 end'
    fail_and_pause
    press ctrl+e Home Insert ctrl+z End
    enter 'playback, paused after iteration 59$'
    press ctrl+t Left
    enter 'playback, paused after iteration 58$'
    expect_divergence_at_close
    test ! -e "$taken"

    start "$REPRISE" play a.rpr --plugin "$PROBE" --editor
    enter paused
    press Insert Insert End
    enter 'paused after iteration 61$'
    press ctrl+t ctrl+t
    enter 'recording, paused after iteration 59$'
    press ctrl+m ctrl+q
    finish
    has_info "$taken" '.iterations == 61 and .marks[0].iteration == 60'
}

test_the_editor_reaches_the_input_that_crashes_the_game() {
    start_display
    probe_recording a.rpr '30 key down Space' '31 key up Space' '60 end'
    cp a.rpr original.rpr
    PROBE_FAULT=crash@space start "$REPRISE" play a.rpr --plugin "$PROBE" --json --hold
    enter 'paused after iteration 29$'
    press ctrl+e Down space
    enter 'paused after iteration 30$'
    press ctrl+s Return Return
    wait_for has_info a.rpr '.events == 0'
    press End
    enter 'paused after iteration 59$'
    press ctrl+q
    finish
    expect_result match 0
}

test_a_playback_whose_display_dies_has_a_verdict_and_is_no_match() {
    need pgrep
    start_display
    probe_recording a.rpr '30000 end'
    start "$REPRISE" play a.rpr --plugin "$PROBE" --json
    enter playback
    local shell=$BASHPID
    kill "$(pgrep -P $shell -x Xvfb)"
    finish
    expect_result error 3
    expect_json '.warnings[0] | test("the display has failed")' true
}

# The pause outlasts --timeout, for which no condition but time can be waited for.
test_a_pause_is_no_hang_and_the_playback_then_stays_open_at_its_end() {
    start_display
    probe_recording a.rpr '3000 end'
    start "$REPRISE" play a.rpr --plugin "$PROBE" --json --timeout 3
    enter playback
    press ctrl+p Up Up Up Up
    enter paused
    sleep 3.5
    press space
    enter 'paused after iteration 2999$'
    close_window
    finish
    expect_result match 0
    expect_json .message '3000 iterations replayed as expected'
}

test_pausing_a_recording_flushes_it_stops_the_clock_and_keeps_presses() {
    local before
    start_display
    start "$REPRISE" record probe --plugin "$PROBE" -o a.rpr
    enter recording
    press ctrl+p
    enter paused
    before=$(($(paused_iteration) + 1))
    has_info a.rpr ".iterations == $before"
    sleep 0.5
    press x ctrl+p
    wait_for has_iterations a.rpr $((before + 3))
    press ctrl+q
    finish
    expect_status 0
    run "$REPRISE" dump a.rpr
    ! grep -E 'key (down|up) (P|Left Ctrl)' "$stdout" || fail "the bar's keys were recorded"
    grep -Eq "^$before +key down X" "$stdout" || fail 'a press during the pause was lost'
    grep -Eq "^$((before + 1)) +key up X" "$stdout" || fail 'the press did not last an iteration'
    ! grep -E "^$((before + 1)) +lag 250" "$stdout" || fail "the pause was recorded as lag"
}

# Near the bottom left corner of $window, which is black only where nothing was drawn.
is_drawn_to_the_bottom() {
    local HEIGHT
    eval "$(xdotool getwindowgeometry --shell "$window" | grep ^HEIGHT=)"
    [[ $(colour_at 4 $((HEIGHT - 4))) != ' 00 '* ]]
}

test_under_opengl_the_dialog_fills_its_window_without_any_input() {
    need ffmpeg
    start_display
    # SDL batches by default, but not with a driver that is named.
    SDL_RENDER_DRIVER=opengl SDL_RENDER_BATCHING=1 ASAN_OPTIONS+=:detect_leaks=0 start "$REPRISE"
    wait_for find_titled '^Reprise$'
    wait_for is_drawn_to_the_bottom
    xdotool windowmove "$window" 0 0 windowsize --sync "$window" 1200 1000
    wait_for is_drawn_to_the_bottom
}

run_tests "$@"
