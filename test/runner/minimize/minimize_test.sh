#!/usr/bin/env bash
# reprise minimize.
# shellcheck source=test/runner/vault.sh
. "$(dirname "$0")/../vault.sh"

# bury FILE LENGTH LINE...: the presses Q, J, Z and X amid other input and lag.
bury() {
    vault_script "$1" 'set combination QJZX' 'set forgiving 1' "${@:3}"
    awk -v last="$2" 'BEGIN {
        split("A,B,Up,Space,Left Shift,Return,F5", noise, ",")
        for (at = 0; at <= last; at += 5) {
            key = noise[1 + (at * 31 + int(at / 35)) % 7]
            if (at > 0 && at % (last / 4) == 0)
                key = substr("QJZX", at / (last / 4), 1)
            print at, "key down", key
            print at + 1, "mouse move", at % 32, 3
            print at + 2, "lag 3ms"
            print at + 3, "key up", key
        }
    }' >>"$1"
}

test_four_presses_are_dug_out_of_ten_minutes_of_input() {
    hurry
    bury long.rps 36000
    vault minimize long.rps -o small.rps
    expect_status 0
    expect_output 'in crash()'
    expect_equal '0 key down Q,1 key up Q,2 key down J,3 key up J,4 key down Z,5 key up Z,'\
'6 key down X,7 key up X,8 end' "$(timed_lines small.rps)"
    vault test small.rps
    expect_status 1
    expect_output 'in iteration 6, in crash()'
}

test_the_result_is_the_same_on_any_number_of_cores() {
    hurry
    bury long.rps 200
    vault minimize long.rps -o small.rpr -j 1 --json
    expect_json '[.result, .before.events, .after, .finished]' \
        '["crashed",123,{"events":7,"iterations":7},true]'
    cp "$stdout" alone.json
    mv small.rpr alone.rpr
    vault minimize long.rps -o small.rpr -j 3 --json
    cmp alone.rpr small.rpr
    cmp alone.json "$stdout"
}

test_a_recording_has_checks_and_the_settings_and_passes_once_it_is_fixed() {
    vault_script a.rps '5 key down B' '9 key down A' '40 end'
    vault minimize a.rps -o small.rpr --set combination=A --set delay=2
    vault test small.rpr --json
    expect_json '.[0] | [.result, .iterations]' '["crashed",2]'
    vault test small.rpr --set inside=nothing --json
    expect_json '.[0].result' match
    vault test small.rpr --set inside=nothing --set combination=B --json
    expect_json '.[0].result' diverged
    expect_equal '' "$(ls -A "$TMPDIR")"
}

test_a_crash_in_another_function_is_not_taken_for_it() {
    hurry
    vault_script a.rps 'set combination T' 'set trap T' '5 key down G' '7 key down B' '9 key down T'
    vault minimize a.rps -o small.rpr
    expect_equal '0 key down G,1 key down T,2 end' "$(timed_lines small.rpr)"
}

test_time_that_the_failure_needs_stays_and_marks_move_with_their_input() {
    hurry
    vault_script a.rps 'set combination A' 'set delay 37' '20 mark early' '100 mark door' \
        '100 key down A' '101 key repeat A' '110 expect stage == 1' '500 end'
    vault minimize a.rps -o small.rps
    expect_equal '0 mark door,0 key down A,38 key up A,39 end' "$(timed_lines small.rps)"
}

test_an_expectation_keeps_its_actual_value() {
    hurry
    probe_script a.rps '5 key down Return' '6 key up Return' '9 pad down a' '12 expect score == 1' \
        '20 key down Return' '21 key up Return' '30 expect score > 0' '30 expect score == 7' '90 end'
    run "$REPRISE" minimize a.rps -o small.rps --plugin "$PROBE"
    expect_equal '0 key down Return,1 key up Return,2 key down Return,3 key up Return,'\
'4 expect score == 7,5 end' "$(timed_lines small.rps)"
    run "$REPRISE" minimize a.rps -o small.rpr --plugin "$PROBE"
    suite small.rpr
    expect_status 1
    expect_output 'expected score == 7, but it is 2'
}

test_a_move_and_its_fraction_are_one_event_and_one_line() {
    hurry
    probe_script a.rps '2 mouse move 1.5 2.25 by 0.5 0' '4 lag 3ms' '9 expect events == 0' '12 wheel 0 0.5'
    run "$REPRISE" minimize a.rps -o small.rps --plugin "$PROBE" --json
    expect_json .after.events 1
    expect_equal '0 mouse move 1.5 2.25 by 0.5 0,1 expect events == 0,2 end' "$(timed_lines small.rps)"
    run "$REPRISE" info small.rps --json
    expect_json .events 1
    suite small.rps
    expect_output 'mouse move 1.5 2.25 by 0.5 0'
}

test_it_says_so_where_no_input_is_needed() {
    hurry
    probe_script a.rps '1 key down A' '3 mouse down left' '90 end'
    PROBE_FAULT=abort@11 run "$REPRISE" minimize a.rps -o small.rps --plugin "$PROBE"
    expect_status 0
    expect_output 'with no input at all'
    expect_equal '12 end' "$(timed_lines small.rps)"
}

test_a_hang_is_kept_as_a_recording_that_hangs() {
    vault_script a.rps 'set combination A' 'set inside spin' '2 key down B' '9 key down A' '30 end'
    vault minimize a.rps -o small.rpr --timeout 1 --json
    expect_json .result timeout
    expect_equal '0 key down A,1 end' "$(timed_lines small.rpr)"
    vault test small.rpr --timeout 1 --json
    expect_json '.[0].result' timeout
}

test_an_engine_that_exits_still_gets_a_whole_recording() {
    hurry
    vault_script a.rps 'set combination A' 'set inside exit' '9 key down A' '30 end'
    vault minimize a.rps -o small.rpr
    run "$REPRISE" info small.rpr --json
    expect_json '[.complete, .iterations]' '[true,1]'
}

test_a_difference_between_two_builds_is_recorded_on_the_good_one() {
    hurry
    write_good_build
    probe_recording a.rpr '3 key down A' '20 key down Space' '22 key up Space' '40 end'
    PROBE_FAULT=state@space run "$REPRISE" minimize a.rpr -o small.rpr --plugin "$PROBE"
    expect_status 2
    expect_error '--against'
    PROBE_FAULT=state@space run "$REPRISE" minimize a.rpr -o small.rpr --plugin "$PROBE" \
        --against ./good
    expect_output 'the two builds differ on state'
    expect_equal '0 key down Space,1 end' "$(timed_lines small.rpr)"
    PROBE_FAULT=state@space suite small.rpr --json
    expect_json '.[0].first_divergence.channels[0]' state
    suite small.rpr --strict
    expect_status 0
}

test_an_interruption_and_a_time_limit_keep_the_best_so_far() {
    bury long.rps 200 'set inside spin'
    start "$REPRISE" minimize long.rps -o stopped.rpr --plugin "$VAULT" --timeout 1 -j 1
    wait_for grep -q minimizing "$scratch/$pid.err"
    kill -INT "$pid"
    finish
    expect_status 0
    expect_output 'Stopped early'
    vault minimize stopped.rpr -o late.rpr --timeout 1 --seconds 1 --json
    expect_json '[.result, .finished, .after.iterations]' '["timeout",false,201]'
    expect_equal '' "$(ls -A "$TMPDIR")"
}

test_what_cannot_be_minimized_is_refused_and_nothing_is_written() {
    vault_script sound.rps '5 key down A'
    vault minimize sound.rps -o out.rpr
    expect_status 2
    expect_error 'sound.rps: it does not fail'
    vault minimize sound.rps -o out.rpr --against true
    expect_status 2
    expect_error '--against true cannot run it'
    vault minimize sound.rps -o ./sound.rps
    expect_status 2
    vault minimize missing.rpr -o out.rpr
    expect_status 3
    expect_error missing.rpr
    expect_equal sound.rps "$(ls -A)"
}

run_tests "$@"
