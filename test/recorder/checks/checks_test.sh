#!/usr/bin/env bash
# A recording fails when behaviour changes, and only then.
# shellcheck source=test/support/probe.sh
. "$(dirname "$0")/../../support/probe.sh"

busy_recording() {
    probe_recording "$1" '0 key down Return' '0 key up Return' '3@10ms mouse move 3 4' \
        '5 text "héllo"' '260 wheel 0 -1' '299 key down A' '300 end'
}

test_a_difference_in_one_iteration_fails_there_on_its_channel() {
    busy_recording a.rpr
    local fault iteration
    for fault in pixel:screen palette:screen sample:audio state:state random:random quit:end; do
        for iteration in 0 249 299; do
            PROBE_FAULT=${fault%:*}@$iteration replay a.rpr
            expect_result diverged 1
            expect_json '.first_divergence | [.iteration, .channels]' "[$iteration,[\"${fault#*:}\"]]"
        done
    done
}

test_a_changed_delay_is_named_with_both_values() {
    busy_recording a.rpr
    PROBE_FAULT=delay@299 replay a.rpr
    expect_json '.first_divergence | .iteration == 299 and any(.channels[]; . == "delay")'
    expect_output 'recorded 20000 us, now 21000 us'
}

test_harmless_changes_fail_nothing() {
    busy_recording a.rpr
    local change
    for change in clock-read split-delay random-order new-field field-order wider-field padding \
        counter; do
        PROBE_CHANGE=$change replay a.rpr
        expect_result match 0
    done
}

test_a_redundant_poll_can_be_added_or_removed() {
    probe_recording a.rpr '0 key down Return' '7 key up Return' '20 end'
    PROBE_CHANGE=poll replay a.rpr
    expect_result match 0
    PROBE_CHANGE=poll probe_recording b.rpr '0 key down Return' '7 key up Return' '20 end'
    replay b.rpr
    expect_result match 0
}

test_a_divergence_names_the_fields_at_the_next_keyframe_and_replay_goes_on() {
    probe_recording a.rpr '10 key down Return' '300 end'
    replay a.rpr --set step=5
    expect_result diverged 1
    expect_json .iterations 300
    expect_json '.first_divergence | [.iteration, .fields_iteration, .fields]' \
        '[10,249,[{"name":"score","recorded":"1","now":"5"}]]'
    expect_output 'score: recorded 1, now 5'
}

test_a_lost_field_is_a_named_divergence() {
    probe_recording a.rpr '5 end'
    PROBE_CHANGE=lost-field replay a.rpr
    expect_json '.first_divergence | [.iteration, .channels, .fields[0].name, .fields[0].now]' \
        '[0,["state"],"roll","missing"]'
}

test_only_the_chosen_channels_count() {
    probe_recording a.rpr 'check state,audio' '5 end'
    PROBE_FAULT=pixel@2 replay a.rpr
    expect_result match 0
    PROBE_FAULT=pixel@2 replay a.rpr --check screen
    expect_result diverged 1
    PROBE_FAULT=quit@2 replay a.rpr
    expect_result diverged 1
}

test_an_engine_that_quit_has_to_quit_there_again() {
    PROBE_FAULT=quit@4 probe_recording a.rpr '5 end'
    PROBE_FAULT=quit@4 replay a.rpr
    expect_result match 0
    replay a.rpr
    expect_json '.first_divergence | [.iteration, .channels]' '[4,["end"]]'
}

test_a_script_may_end_after_its_quit_but_not_go_on() {
    probe_script a.rps '3 quit' '10 end'
    replay a.rps
    expect_result unchecked 0
    expect_json .iterations 4
    probe_script a.rps '3 quit' '8 expect frames == 9'
    replay a.rps
    expect_result diverged 1
}

test_input_arrives_in_the_first_and_the_last_iteration() {
    probe_script a.rps '0 key down A' '0 expect events == 1' '8 expect held == 1' '9 key up A' \
        '9 expect held == 0'
    replay a.rps
    expect_result match 0
    expect_json .iterations 10
}

test_every_kind_of_input_reaches_the_engine_and_is_stored() {
    local line
    for line in 'key down A' 'text "é"' 'mouse move 1 2' 'mouse down x2' 'wheel 1 0' \
        'pad down dpup'; do
        probe_recording a.rpr "2 $line" '2 expect events == 1' '4 end'
        replay a.rpr
        expect_result match 0
    done
}

test_expectations_compare_in_every_way() {
    probe_script a.rps '2 expect frames == 0x3' '2 expect frames != 4' '2 expect frames < 3.5' \
        '2 expect frames <= 3' '2 expect frames > -1' '2 expect frames >= 3' '2 expect wave > 0'
    replay a.rps
    expect_result match 0

    local wrong
    for wrong in 'frames == 4' 'frames != 3' 'frames < 3' 'frames <= 2' 'frames > 3' \
        'frames >= 4' 'frames != "3"' 'nothing != 3'; do
        probe_script a.rps "2 expect $wrong"
        replay a.rps
        expect_result failed 1
        expect_json .first_divergence null
    done
    expect_output 'not a field'
}

test_a_file_cut_short_plays_what_it_has_and_never_passes() {
    busy_recording a.rpr
    head -c -1 a.rpr >cut.rpr
    replay cut.rpr
    expect_result error 3
    expect_json .iterations 300
    expect_error 'cut.rpr: cut short at byte'
    PROBE_FAULT=pixel@7 replay cut.rpr
    expect_result diverged 1
}

test_a_long_idle_stretch_overflows_no_counter() {
    probe_script a.rps '69999 expect score == 0' '70000 key down Return' '70000 expect score == 1'
    "$REPRISE" build a.rps -o a.rpr --plugin "$PROBE" --keyframe-period 0 --screenshot-period 0
    replay a.rpr
    expect_result match 0
}

run_tests "$@"
