#!/usr/bin/env bash
# Which files run, in which order and pieces, and the exit status of them all.
# shellcheck source=test/runner/lib.sh
. "$(dirname "$0")/../lib.sh"

test_folders_are_searched_to_any_depth_and_each_file_runs_once() {
    mkdir -p tests/deep/deeper
    probe_recording tests/deep/deeper/a.rpr '5 end'
    mv tests/deep/deeper/a.rps tests/B.RPS
    echo other >tests/notes.txt
    ln -s .. tests/deep/loop
    suite tests tests/B.RPS --json
    expect_status 0
    expect_json 'map([.file, .result])' '[["tests/B.RPS","unchecked"],["tests/deep/deeper/a.rpr","match"]]'
    suite tests --strict
    expect_status 1
}

test_finding_nothing_is_wrong_usage_and_a_missing_file_is_an_error() {
    mkdir empty
    suite empty
    expect_status 2
    record_walk
    suite walk.rpr missing.rpr --json
    expect_status 3
    expect_json 'map(.result)' '["match","error"]'
}

test_the_rest_go_on_after_a_crash_which_outweighs_an_error() {
    record_walk
    probe_recording short.rpr '5 end'
    head -c -20 short.rpr >cut.rpr
    PROBE_FAULT=crash@100 suite walk.rpr cut.rpr short.rpr -j 1 --json
    expect_status 1
    expect_json 'map(.result)' '["crashed","error","match"]'
}

test_the_longest_runs_first_and_a_pipe_gets_plain_lines() {
    probe_script a.rps '5 end'
    probe_script b.rps '500 end'
    probe_script c.rps '50 end'
    suite . -j 1
    expect_equal 'b.rps c.rps a.rps' "$(grep -o '[abc].rps' "$stdout" | xargs)"
    expect_equal 4 "$(grep -c '^[[:print:]]*$' "$stdout")"
}

test_a_terminal_gets_a_bar_and_colour_unless_no_color_is_set() {
    need script
    record_walk
    local command="'$REPRISE' test walk.rpr --plugin '$PROBE'"
    TERM=xterm NO_COLOR='' run script -qec "$command" /dev/null
    expect_output $'\e[32m'
    expect_output '] 100%  1 of 1'
    TERM=xterm NO_COLOR=1 run script -qec "$command" /dev/null
    [[ $(<"$stdout") != *$'\e[3'* ]] || fail "there is colour"
}

test_shards_hold_every_file_once_and_are_balanced_in_any_order_of_arguments() {
    local length
    for length in 100 60 30 10; do
        probe_script "$length.rps" "$length end"
    done
    suite . --shard 1/2 --json
    expect_json 'map(.iterations)' '[100]'
    suite 60.rps 10.rps 100.rps 30.rps --shard 2/2 --json
    expect_json 'map(.iterations) | sort' '[10,30,60]'
}

test_an_empty_shard_passes_and_a_malformed_one_is_refused() {
    probe_script a.rps '5 end'
    suite . --shard 2/2 --json
    expect_status 0
    expect_json . '[]'
    local shard
    for shard in 0/2 3/2 1 1/0 a/b -1/2; do
        suite . --shard "$shard"
        expect_status 2
    done
}

children_are() {
    read -ra children <"/proc/$pid/task/$pid/children" || true
    ((${#children[@]} == $1))
}

test_ctrl_c_leaves_no_child_behind() {
    [[ -e /proc/$$/task/$$/children ]] || skip "the kernel does not list children"
    local name child
    for name in a b c; do
        probe_script $name.rps '9999999999 end'
    done
    start "$REPRISE" test . --plugin "$PROBE" -j 2
    wait_for children_are 2
    kill -INT "$pid"
    finish
    expect_status 130
    for child in "${children[@]}"; do
        has_ended "$child"
    done
}

test_a_split_recording_passes_in_segments() {
    record_walk
    suite walk.rpr --split -j 7 --json
    expect_json '.[0].message' '600 iterations replayed as expected, in 3 segments'
}

test_the_adventure_splits_too_although_its_lists_grow_and_it_saves() {
    run "$REPRISE" test "$SOURCE_DIR/engines/adventure/recordings/walkthrough.rpr" --split -j 4
    expect_output 'in 4 segments'
}

test_a_split_recording_fails_just_as_a_whole_one_does() {
    record_walk
    local fault
    for fault in pixel@0 pixel@249 sample@250 crash@500 state@599; do
        PROBE_FAULT=$fault suite walk.rpr --json
        mv "$stdout" whole.json
        PROBE_FAULT=$fault suite walk.rpr --split -j 7 --json
        expect_status 1
        expect_equal "$(jq 'map(del(.details.stderr))' whole.json)" "$(jq 'map(del(.details.stderr))' "$stdout")"
    done
}

test_a_segment_that_ends_in_another_state_leaves_the_decision_to_the_whole_run() {
    record_walk
    suite walk.rpr --split -j 7 --set step=2 --check screen --json
    expect_json '.[0].message' '600 iterations replayed as expected'
}

test_a_misspelt_setting_is_named_even_where_the_file_passes() {
    probe_recording a.rpr '5 end'
    suite a.rpr --set STEP=1 --set stpe=2 --json
    expect_status 0
    expect_json '.[0].details.stderr' \
        '["reprise: --set stpe had no effect: the game never asked for that setting"]'
}

test_a_misspelt_setting_of_a_script_is_named_too() {
    probe_recording a.rpr 'set STEP 1' 'set stpe 2' '5 end' 2>/dev/null
    suite a.rps a.rpr --json
    expect_status 0
    expect_json 'map(.details.stderr)' \
        '[["reprise: a.rps: set stpe had no effect: the game never asked for that setting"],null]'
}

run_tests "$@"
