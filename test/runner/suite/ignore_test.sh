#!/usr/bin/env bash
# Ignored rectangles: how they get into a file and stay there, and when a failure suggests one.
# shellcheck source=test/runner/lib.sh
. "$(dirname "$0")/../lib.sh"

readonly CORNER=63,47,1,1 # of the probe's 64 by 48 pixels, which its fault `pixel` changes

# expect_ignored FILE RECTANGLE...
expect_ignored() {
    run "$REPRISE" info "$1" --json
    expect_json '[.ignore[] | "\(.x),\(.y),\(.width),\(.height)"] | join(" ")' "${*:2}"
}

update() {
    run "$REPRISE" update --plugin "$PROBE" "$@"
}

test_only_the_rectangle_is_left_out() {
    probe_recording a.rpr "ignore $CORNER" '20 end'
    PROBE_FAULT=pixel@5 replay a.rpr
    expect_json '[.result, .checked.screen, .warnings]' '["match",20,[]]'
    probe_recording b.rpr 'ignore 0 0 63 48' 'ignore 0 0 64 47' '20 end'
    PROBE_FAULT=pixel@5 replay b.rpr
    expect_result diverged 1
}

test_flags_add_to_a_scripts_lines_and_every_command_keeps_them() {
    probe_script a.rps 'ignore 1 2 3 4 # a counter' 'IGNORE 5, 6, 7, 8' '5 key down A' '20 end'
    "$REPRISE" build a.rps -o a.rpr --plugin "$PROBE" --ignore 1,2,3,4 --ignore "$CORNER"
    "$REPRISE" dump a.rpr >dumped.rps
    "$REPRISE" strip a.rpr -o stripped.rpr
    "$REPRISE" edit a.rpr --name other -o edited.rpr
    "$REPRISE" play a.rpr --take-over --from 10 --iterations 12 -o taken.rpr --plugin "$PROBE" \
        --disable-display
    PROBE_FAULT=abort@9 "$REPRISE" minimize a.rpr -o least.rps --plugin "$PROBE"
    local file
    for file in a.rpr dumped.rps stripped.rpr edited.rpr taken.rpr least.rps; do
        expect_ignored "$file" 1,2,3,4 5,6,7,8 "$CORNER"
    done
    run "$REPRISE" info a.rpr
    expect_output 'ignore        1,2,3,4'
    run "$REPRISE" info a.rpr --summary
    expect_output "ignore $CORNER"
}

test_record_stores_it_and_a_seek_keeps_it() {
    "$REPRISE" record probe --plugin "$PROBE" --disable-display -o a.rpr --iterations 10 \
        --keyframe-period 60 --ignore "$CORNER"
    PROBE_FAULT=pixel@8 replay a.rpr --from 7
    expect_result match 0
}

test_update_adds_a_rectangle_once_and_only_with_a_build_that_matches() {
    probe_recording a.rpr '20 end'
    cp a.rpr before.rpr
    PROBE_FAULT=pixel@5 update a.rpr --ignore 1,1,1,1 --accept-gameplay
    expect_status 1
    expect_output '--ignore needs a build that still matches'
    cmp before.rpr a.rpr

    update a.rpr --ignore "$CORNER"
    expect_output "updated: the rectangle $CORNER is ignored now"
    "$REPRISE" build a.rps -o built.rpr --plugin "$PROBE" --ignore "$CORNER"
    cmp built.rpr a.rpr
    update a.rpr --ignore "$CORNER"
    expect_output unchanged
    cmp built.rpr a.rpr
}

test_a_picture_that_is_ignored_whole_does_not_count_as_checked() {
    probe_recording a.rpr 'ignore 0,0,40,48' 'ignore 40,0,99,20' 'ignore 30,20,34,28' '20 end'
    replay a.rpr
    expect_json '[.checked.screen, .screen_by]' '[0,null]'
    expect_error 'the whole picture is ignored'
    suite a.rpr --strict
    expect_status 1
}

test_a_rectangle_outside_the_picture_brings_a_warning() {
    probe_script a.rps '20 end'
    run "$REPRISE" build a.rps -o a.rpr --plugin "$PROBE" --ignore 64,0,5,5
    expect_status 0
    expect_error 'the ignored rectangle 64,0,5,5 lies outside the picture, which has 64 by 48'
}

test_a_bad_rectangle_is_refused_before_anything_runs() {
    probe_recording a.rpr '20 end'
    local bad command
    for bad in '=not a rect' '1,2,3=not a rect' '1,2,3,4,5=not a rect' '1,,2,3,4=not a rect' \
        '1,2,3.5,4=not a rect' '-1,2,3,4=negative' '1,2,0,4=empty' '1,2,3,4294967297=too large'; do
        for command in 'record probe -o new.rpr' 'build a.rps -o new.rpr' 'update a.rpr'; do
            # shellcheck disable=SC2086
            run "$REPRISE" $command --plugin "$PROBE" --ignore "${bad%=*}"
            expect_status 2
            expect_error "${bad#*=}"
        done
        probe_script bad.rps "ignore \"${bad%=*}\"" '20 end'
        replay bad.rps
        expect_result error 3
        expect_json ".message | contains(\"bad.rps:3:\") and contains(\"${bad#*=}\")"
    done
    [[ ! -e new.rpr ]]
}

test_too_many_rectangles_are_refused_also_with_those_of_the_file() {
    probe_recording a.rpr 'ignore 0,9,1,1' '20 end'
    cp a.rpr before.rpr
    update a.rpr --ignore={1..32},0,1,1
    expect_status 2
    expect_error 'too many rectangles'
    cmp before.rpr a.rpr
}

test_a_plain_test_suggests_a_rectangle_that_suffices() {
    probe_recording a.rpr '20 end'
    PROBE_FAULT=pixel@19 suite a.rpr --report report
    grep -q -- '--ignore 62,46,2,2' report/index.html
    PROBE_FAULT=pixel@19 suite a.rpr
    expect_output 'with a build that still matches, run: reprise update a.rpr'
    expect_output '--ignore 62,46,2,2 leaves it out'
    update a.rpr --ignore 62,46,2,2
    PROBE_FAULT=pixel@19 replay a.rpr
    expect_result match 0
}

test_nothing_is_suggested_without_evidence_or_where_more_than_an_area_differs() {
    probe_recording a.rpr '10 key down Return' '20 end'
    local fault
    for fault in pixel@5 palette@19; do
        PROBE_FAULT=$fault suite a.rpr --json
        expect_json '.[0] | [.result, .details.ignore // []]' '["diverged",[]]'
    done
    PROBE_FAULT=pixel@19 PROBE_CHANGE=lost-field suite a.rpr --json
    expect_json '.[0] | [.result, .details.ignore // []]' '["diverged",[]]'
}

test_a_good_build_shows_the_area_between_screenshots() {
    probe_recording a.rpr '20 end'
    write_good_build
    PROBE_FAULT=pixel@5 suite a.rpr --against ./good
    expect_output "--ignore $CORNER leaves it out"
    PROBE_FAULT=palette@5 suite a.rpr --against ./good --json
    expect_json '.[0].details.ignore // []' '[]'
}

run_tests "$@"
