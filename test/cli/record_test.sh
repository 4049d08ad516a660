#!/usr/bin/env bash
# What `reprise run` and `reprise record` do with a program, and what `record` says at its end.
# shellcheck source=test/recorder/program/walker.sh
. "$(dirname "$0")/../recorder/program/walker.sh"

test_run_drives_a_program_whatever_its_exit_status() {
    run "$REPRISE" run -- "$WALKER" trace 2:exit
    expect_status 0
    expect_error 'frame 1'
    expect_equal '' "$(find . "$HOME" -type f)"
}

test_record_warns_of_a_program_that_ends_in_failure() {
    run "$REPRISE" record -o a.rpr -- sh -c "'$WALKER' 2:quit; exit 7"
    expect_status 0
    expect_error 'reprise: sh exited with status 7'
    run "$REPRISE" record -o b.rpr -- "$WALKER" 2:quit
    ! grep 'reprise:' "$stderr" || fail "it warns of a program that ended well"
}

test_record_names_the_file_after_the_program() {
    run "$REPRISE" record --json -- "$WALKER" 2:quit
    expect_json '[.file, .iterations]' "[\"$XDG_DATA_HOME/reprise/recordings/walker-001.rpr\",3]"
}

test_record_says_how_to_verify_in_a_line_that_a_shell_takes() {
    run "$REPRISE" record -o "it's a.rpr" -- "$WALKER" "1:mark=\$(a b)" 2:quit
    eval "set -- $(sed -n 's/^To verify it: //p' "$stdout")"
    expect_equal "reprise|test|it's a.rpr|--|$WALKER|1:mark=\$(a b)|2:quit|" "$(printf '%s|' "$@")"
}

test_verify_replays_an_engines_recording_at_once() {
    run "$REPRISE" record adventure --disable-display --iterations 3 -o a.rpr --verify
    expect_status 0
    expect_output 'a.rpr: match: 3 iterations'
}

test_verify_fails_for_a_program_that_is_not_deterministic() {
    run "$REPRISE" record -o a.rpr --verify --json -- "$WALKER" 1:scribble 2:quit
    expect_status 1
    expect_json '.verification.first_divergence | [.iteration, .channels]' '[1,["screen"]]'
}

test_a_recording_that_a_signal_stops_is_whole_and_is_verified() {
    local signal
    for signal in INT TERM; do
        start "$REPRISE" record -o "$signal.rpr" --verify -- "$WALKER" trace no-signals
        wait_for has_printed 'frame 3'
        kill "-$signal" "$pid"
        finish
        expect_status 0
        expect_output "$signal.rpr: match"
    done
}

test_a_programs_crash_names_the_recording() {
    run "$REPRISE" record -o a.rpr -- "$WALKER" 2:crash
    expect_status 1
    expect_error 'crashed with SIGSEGV in iteration 2, in '
    expect_error '(); the recording is in a.rpr'
}

test_record_overwrites_nothing_without_force() {
    echo mine >a.rpr
    run "$REPRISE" record -o a.rpr -- "$WALKER" 2:quit
    expect_status 2
    expect_error '--force overwrites it'
    expect_equal mine "$(<a.rpr)"
}

test_an_engine_and_a_program_together_are_refused() {
    run "$REPRISE" record adventure -- "$WALKER"
    expect_status 2
    expect_error 'not both'
}

test_json_gives_the_result_of_a_live_run_whatever_the_engine_does() {
    local flags=(--plugin "$PROBE" --disable-display --iterations 3 --json)
    run "$REPRISE" run "${flags[@]}"
    expect_json '[.file, .result, .iterations]' '[null,"unchecked",3]'
    PROBE_FAULT=abort@1 run "$REPRISE" record -o a.rpr --verify "${flags[@]}"
    expect_status 1
    expect_json '[.file, .result, .iterations]' '["a.rpr","crashed",1]'
}

run_tests "$@"
