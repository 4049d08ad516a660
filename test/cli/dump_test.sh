#!/usr/bin/env bash
# `reprise dump` and `reprise strip` keep the run.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../support/lib.sh"
# shellcheck source=test/cli/walk.sh
. "$(dirname "$0")/walk.sh"

test_the_dump_of_a_plain_script_is_that_script() {
    build_walk
    "$REPRISE" dump walk.rps | cmp - walk.rps
}

test_dump_then_build_gives_the_same_bytes() {
    build_walk
    "$REPRISE" dump walk.rpr -o again.rps
    "$REPRISE" build again.rps -o again.rpr --keyframe-period 2000
    cmp walk.rpr again.rpr
}

test_a_live_recording_builds_again_from_its_dump() {
    "$REPRISE" record adventure --disable-display --iterations 5 -o live.rpr
    "$REPRISE" dump live.rpr -o live.rps
    "$REPRISE" build live.rps -o built.rpr
    "$REPRISE" dump built.rpr | cmp - live.rps
    run "$REPRISE" info built.rpr --json
    expect_json .duration_ms "$("$REPRISE" info live.rpr --json | jq .duration_ms)"
}

test_dump_writes_nothing_of_a_damaged_file() {
    build_walk
    cut_short walk.rpr 70 >cut.rpr
    cp walk.rps before.rps
    run "$REPRISE" dump cut.rpr -o walk.rps
    expect_status 3
    cmp before.rps walk.rps
}

test_a_script_is_not_written_under_the_name_of_a_recording() {
    build_walk
    run "$REPRISE" dump walk.rpr -o other.rpr
    expect_status 2
    expect_error 'other.rpr: a script cannot be named .rpr'
    run "$REPRISE" edit walk.rps --name Other -o other.rpr
    expect_status 2
    [[ ! -e other.rpr ]]
}

test_neither_dump_nor_edit_leaves_a_script_that_is_past_a_limit() {
    printf '%s\n' 'reprise 1' 'engine adventure' >a.rps
    seq -f '1 mark m%g' 10000 >>a.rps
    "$REPRISE" build a.rps -o a.rpr
    "$REPRISE" edit a.rpr --expect '1 room == 0'
    run "$REPRISE" dump a.rpr -o dumped.rps
    expect_status 3
    expect_error 'too many marks and expectations in one iteration; expected at most 10000'
    run "$REPRISE" edit a.rps --expect '1 room == 0' -o edited.rps
    expect_status 3
    [[ ! -e dumped.rps && ! -e edited.rps ]]
}

test_dump_reports_a_full_disk() {
    build_walk
    run "$REPRISE" dump walk.rpr -o /dev/full
    expect_status 3
    expect_error "/dev/full: cannot write"
}

test_no_file_is_replaced_by_its_other_form() {
    build_walk
    cksum walk.* >before
    run "$REPRISE" dump walk.rpr -o ./walk.rpr
    expect_status 2
    run "$REPRISE" strip walk.rps -o ./walk.rps
    expect_status 2
    cksum walk.* | cmp - before
}

test_a_file_stripped_in_place_plays_unchecked_and_builds_the_same_run() {
    build_walk
    cp walk.rpr small.rpr
    "$REPRISE" strip small.rpr -o small.rpr
    run "$REPRISE" info small.rpr --json
    expect_json '[.iterations, .checked_iterations, .keyframes, .screenshots]' '[200,0,0,0]'
    run "$REPRISE" play small.rpr --fast --disable-display --json
    expect_json .result unchecked
    "$REPRISE" build small.rpr -o again.rpr --keyframe-period 2000
    cmp walk.rpr again.rpr
}

run_tests "$@"
