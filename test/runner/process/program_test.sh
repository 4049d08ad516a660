#!/usr/bin/env bash
# Commands that replay in a program after --. Reprise itself serves as that program.
# shellcheck source=test/runner/lib.sh
. "$(dirname "$0")/../lib.sh"

test_play_build_test_and_update_hand_their_options_to_the_program() {
    probe_script a.rps '1 key down Return' '2 expect score == 7'
    local flags=(--plugin "$PROBE" --set step=3 --set step=7 -- "$REPRISE")
    "$REPRISE" build a.rps -o a.rpr "${flags[@]}"
    "$REPRISE" play a.rpr --fast --disable-display "${flags[@]}"
    "$REPRISE" test a.rpr --strict "${flags[@]}"
    PROBE_FAULT=pixel@1 run "$REPRISE" update a.rpr "${flags[@]}"
    expect_output 'updated: screen changed in 1 iteration'
}

test_a_live_run_of_reprise_as_the_program_finds_no_engine() {
    run "$REPRISE" record -o a.rpr --disable-display -- "$REPRISE"
    expect_status 2
    expect_error "there is no engine 'reprise'"
}

test_a_program_that_never_connects_is_an_error() {
    record_walk
    suite walk.rpr --json -- sh -c 'echo out; echo err >&2'
    expect_status 2
    expect_json '.[0] | [.result, .details.stderr]' '["error",["out","err"]]'
    expect_output 'without connecting to Reprise'
    suite walk.rpr -- ./missing
    expect_status 2
    expect_output './missing: cannot run'
}

test_the_verdict_does_not_rest_on_the_programs_exit_status() {
    record_walk
    suite walk.rpr -- sh -c "'$REPRISE'; exit 7"
    expect_status 0
    PROBE_FAULT=pixel@5 suite walk.rpr -- sh -c "'$REPRISE'; exit 0"
    expect_status 1
}

test_a_program_that_lingers_after_its_verdict_is_ended_with_all_that_it_started() {
    record_walk
    suite walk.rpr -- sh -c "sleep 500 & echo \$! >helper; '$REPRISE'; wait"
    expect_status 0
    wait_for is_gone "$(<helper)"
}

test_a_program_may_change_its_folder() {
    record_walk
    suite walk.rpr -- sh -c "cd / && exec '$REPRISE'"
    expect_status 0
}

test_args_stands_for_the_recordings_own_arguments() {
    record_walk
    suite walk.rpr --json -- echo before '{args}' after
    expect_json '.[0].details.stderr' '["before after"]'
}

test_only_the_end_of_a_flood_of_output_is_kept() {
    record_walk
    suite walk.rpr --json -- seq 300000
    expect_json '.[0].details.stderr | [last, length < 10000]' '["300000",true]'
}

test_a_child_refuses_a_link_of_another_version() {
    REPRISE_LINK_VERSION=99 run "$REPRISE"
    expect_status 2
    expect_error 'version 99'
}

run_tests "$@"
