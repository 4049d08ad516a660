#!/usr/bin/env bash
# Updating accepts pictures and sound, and blesses no regression.
# shellcheck source=test/runner/lib.sh
. "$(dirname "$0")/../lib.sh"

update() {
    run "$REPRISE" update --plugin "$PROBE" "$@"
}

# leaves_alone STATUS FILE [FLAG...]
leaves_alone() {
    local before
    before=$(ls -Ai && cksum "$2")
    update "${@:2}"
    expect_status "$1"
    expect_equal "$before" "$(ls -Ai && cksum "$2")"
}

test_an_unchanged_recording_is_left_alone() {
    record_walk
    leaves_alone 0 walk.rpr
    expect_output unchanged
}

test_an_update_gives_the_file_that_the_changed_engine_would_have_built() {
    probe_script a.rps 'name A walk' 'notes Keep me' '3 lag 7ms' '10 key down M' '20 mark door' \
        '30 expect score == 0' '600 end'
    local periods fault
    for periods in '730 1900' '0 0'; do
        local flags=(--plugin "$PROBE" --screenshot-period "${periods% *}" --keyframe-period "${periods#* }")
        for fault in pixel@300 sample@0; do
            "$REPRISE" build a.rps -o a.rpr "${flags[@]}"
            PROBE_FAULT=$fault "$REPRISE" build a.rps -o expected.rpr "${flags[@]}"
            PROBE_FAULT=$fault update a.rpr
            expect_status 0
            expect_output "changed in 1 iteration, from ${fault#*@}"
            cmp expected.rpr a.rpr
        done
    done
}

test_changed_gameplay_needs_its_own_flag() {
    record_walk
    mv walk.rpr original.rpr
    local fault
    for fault in state@300 random@300 delay@300; do
        cp original.rpr walk.rpr
        export PROBE_FAULT=$fault
        leaves_alone 1 walk.rpr
        expect_output --accept-gameplay
        update walk.rpr --accept-gameplay
        expect_status 0
        replay walk.rpr
        expect_result match 0
    done
}

test_gameplay_that_changes_after_a_picture_did_is_noticed_too() {
    probe_recording a.rpr '100 key down Return' '200 end'
    PROBE_FAULT=pixel@5 leaves_alone 1 a.rpr --set step=2
}

test_a_failed_expect_a_crash_and_an_early_stop_are_always_refused() {
    probe_recording a.rpr '1 key down Return' '50 expect score == 1' '100 end'
    leaves_alone 1 a.rpr --accept-gameplay --set step=2
    local fault
    for fault in crash@70 exit@70 error@70 quit@70 quit@99; do
        PROBE_FAULT=$fault leaves_alone 1 a.rpr --accept-gameplay
    done
}

test_changed_game_data_needs_its_own_flag() {
    echo 'same first byte' >data
    probe_recording a.rpr 'game data' '5 end'
    echo 'still' >data
    leaves_alone 3 a.rpr --accept-gameplay
    update a.rpr --allow-changed-data
    expect_output 'the game data changed'
    replay a.rpr
    expect_result match 0
}

test_a_save_that_the_run_does_not_read_stays() {
    probe_recording a.rpr 'save spare "kept"' '10 end'
    PROBE_FAULT=pixel@5 update a.rpr
    expect_output updated
    run "$REPRISE" dump a.rpr
    expect_output 'save spare "kept"'
}

test_scripts_stripped_files_and_damaged_files_are_not_touched() {
    record_walk
    "$REPRISE" strip walk.rpr -o bare.rpr
    head -c -20 walk.rpr >cut.rpr
    export PROBE_FAULT=pixel@5
    leaves_alone 0 walk.rps
    expect_output 'nothing to update'
    leaves_alone 0 bare.rpr
    expect_output 'stores no checks'
    leaves_alone 3 cut.rpr
}

test_a_fixed_fault_gains_its_last_checks() {
    PROBE_FAULT=abort@3 run "$REPRISE" record probe --plugin "$PROBE" --disable-display -o a.rpr
    PROBE_FAULT=abort@3 leaves_alone 1 a.rpr
    update a.rpr --json
    expect_json '.[0].update' updated
    PROBE_FAULT=pixel@3 replay a.rpr
    expect_result diverged 1
}

test_the_record_mode_spelling_updates_too() {
    record_walk
    PROBE_FAULT=pixel@5 run "$REPRISE" --record-mode=update --record-file-name=walk.rpr --plugin "$PROBE"
    expect_output updated
}

test_a_summary_holds_marks_expectations_and_final_fields_however_the_file_was_cut() {
    probe_recording a.rpr '1 key down Return' '2 mark door' '50 expect score == 1' '600 end'
    "$REPRISE" build a.rps -o b.rpr --plugin "$PROBE" --keyframe-period 330 --screenshot-period 0
    run "$REPRISE" info a.rpr --summary
    expect_output $'2 mark door\n50 expect score == 1\n'
    expect_output 'field frames = 600'
    "$REPRISE" info b.rpr --summary | cmp - "$stdout"
}

run_tests "$@"
