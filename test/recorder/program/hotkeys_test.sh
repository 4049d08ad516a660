#!/usr/bin/env bash
# Steering the playback of a program with its own loop.
# shellcheck source=test/recorder/program/walker.sh
. "$(dirname "$0")/walker.sh"

# Minutes of the program's time, which is longer than a test waits.
write_long_script() {
    printf 'reprise 1\nengine walker\n100000 end\n' >a.rps
}

last_frame() {
    sed -n 's/^frame //p' "$scratch/$pid.err" | tail -n 1
}

test_a_paused_playback_outlasts_the_timeout_steps_and_goes_on() {
    record_walk 20:quit
    echo Space >keys
    WALKER_KEYS=keys start "$REPRISE" play a.rpr --timeout 2 -- "$WALKER" trace 20:quit
    wait_for has_printed 'frame 0'
    sleep 2.5 # the timeout has to pass
    expect_equal 0 "$(last_frame)"
    echo Right >>keys
    wait_for has_printed 'frame 1'
    echo . >>keys
    wait_for has_printed 'frame 2'
    expect_equal 2 "$(last_frame)"
    echo Space >>keys
    finish
    expect_status 0
    expect_output 'match: 21 iterations'
}

test_sigterm_ends_a_paused_playback() {
    record_walk 20:quit
    echo Space >keys
    WALKER_KEYS=keys start "$WALKER" --record-mode=playback --record-file-name=a.rpr trace
    wait_for has_printed 'frame 0'
    kill -TERM "$pid"
    finish
    expect_error 'interrupted in iteration'
}

test_f_plays_fast() {
    write_long_script
    echo F >keys
    WALKER_KEYS=keys start "$REPRISE" play a.rps -- "$WALKER"
    finish
    expect_output '100000 iterations'
}

test_from_runs_unseen_and_fast_up_to_its_iteration() {
    write_long_script
    start "$REPRISE" play a.rps --from 99990 -- "$WALKER"
    finish
    expect_output '100000 iterations'
    run "$WALKER" --record-mode=playback --record-file-name=a.rps --from 2 --iterations 3 trace
    expect_output $'frame 1 unseen\nframe 2\n'
}

run_tests "$@"
