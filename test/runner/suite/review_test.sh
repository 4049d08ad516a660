#!/usr/bin/env bash
# An update can be looked at before it is made, and each picture is what its label says.
# shellcheck source=test/runner/lib.sh
. "$(dirname "$0")/../lib.sh"
# shellcheck source=test/support/review.sh
. "$SOURCE_DIR/test/support/review.sh"

update() {
    run "$REPRISE" update --plugin "$PROBE" "$@"
}

review() {
    update --dry-run --report report "$@"
}

snapshot_of() {
    find "$1" -printf '%p %i %s %T@\n' | sort
}

screenshots_in() {
    "$REPRISE" info "$1" --json | jq .screenshots
}

# png_of CAPTION: the first picture of the page with that caption.
png_of() {
    grep -o "alt=\"$1\" src=\"[^\"]*" report/index.html | sed -n '1s/.*,//p' | base64 -d
}

# expect_export CAPTION FILE: the picture is what `export` shows of the iteration in its caption.
expect_export() {
    rm -f shown.png
    run "$REPRISE" export "$2" -o shown.png --at "${1##* }" --plugin "$PROBE"
    png_of "$1" | cmp - shown.png
}

test_a_dry_run_says_what_would_happen_and_leaves_no_trace() {
    mkdir suite
    probe_recording suite/changed.rpr '20 end'
    probe_recording suite/short.rpr '3 end'
    local before
    before=$(snapshot_of suite)
    PROBE_FAULT=pixel@5 update suite --dry-run
    expect_status 0
    expect_output 'changed.rpr: would be updated: screen changed in 1 iteration, from 5'
    expect_output 'short.rpr: unchanged'
    PROBE_FAULT=state@5 update suite/changed.rpr --dry-run --json
    expect_status 1
    expect_json '.[0] | [.update, .dry_run]' '["refused",true]'
    expect_equal "$before" "$(snapshot_of suite)"
    is_tidy
    PROBE_FAULT=pixel@5 update suite/changed.rpr --json
    expect_json '.[0] | [.update, .dry_run]' '["updated",false]'
}

test_a_dry_run_needs_no_right_to_write_beside_the_recordings() {
    mkdir suite
    probe_recording suite/a.rpr '20 end'
    local command=("$REPRISE" update suite/a.rpr --plugin "$PROBE")
    if ((EUID == 0)); then
        need setpriv
        command=(setpriv --bounding-set=-dac_override "${command[@]}")
    fi
    chmod a-w suite
    PROBE_FAULT=pixel@5 run "${command[@]}"
    local real_status=$status
    PROBE_FAULT=pixel@5 run "${command[@]}" --dry-run --report report
    chmod u+w suite
    expect_equal '3 0' "$real_status $status"
    expect_output 'would be updated'
}

test_a_bad_report_folder_or_old_build_stops_the_update_before_any_change() {
    record_walk
    cp walk.rpr old.rpr
    mkdir -p taken/index.html
    export PROBE_FAULT=pixel@5
    update walk.rpr --report walk.rps
    expect_status 3
    update walk.rpr --report taken
    expect_status 3
    update walk.rpr --report report --against ./missing
    expect_status 2
    cmp old.rpr walk.rpr
}

test_the_page_lists_every_file_and_shows_those_that_changed() {
    record_walk
    probe_recording short.rpr '3 end'
    echo junk >junk.rpr
    PROBE_FAULT=pixel@200 update . --report report
    expect_status 3
    expect_equal index.html "$(ls -A report)"
    expect_on_page '1 refused, 1 updated, 1 unchanged, 2 skipped'
    expect_on_page 'screen changed in 1 iteration, from 200'
    expect_review 'First difference' 'Before 200' 'After 200' 'Difference 1' \
        'Mark door' 'Before 200' 'After 200' 'Difference 1' \
        End 'Before 599' 'After 599' 'Difference 0'
    expect_on_page 'The final state is the same'
    PROBE_FAULT=pixel@200 replay walk.rpr
    expect_result match 0
}

test_the_old_build_gives_the_very_iteration_of_which_the_file_has_no_picture() {
    record_walk
    PROBE_FAULT=pixel@123 review walk.rpr
    expect_review 'First difference' 'no Before 123' 'After 123' \
        'Mark door' 'Before 200' 'After 200' 'Difference 0' \
        End 'Before 599' 'After 599' 'Difference 0'
    expect_on_page 'Iteration 200 is shown in its place. <code>--against'
    write_good_build
    PROBE_FAULT=pixel@123 review walk.rpr --against ./good
    expect_review 'First difference' 'Before 123' 'After 123' 'Difference 1' \
        'Mark door' 'Before 200' 'After 200' 'Difference 0' \
        End 'Before 599' 'After 599' 'Difference 0'
    expect_export 'Before: iteration 123' walk.rpr
    expect_export 'Before: iteration 200' walk.rpr
    PROBE_FAULT=pixel@123 expect_export 'After: iteration 123' walk.rpr
}

test_the_next_screenshot_stands_in_for_a_difference_under_its_own_iteration() {
    probe_script a.rps '100 end'
    "$REPRISE" build a.rps -o a.rpr --plugin "$PROBE" --screenshot-period 400
    PROBE_FAULT=state@25 review a.rpr
    expect_review 'First difference' 'no Before 25' 'After 25' \
        'In its place' 'Before 39' 'After 39' 'Difference 0' \
        End 'Before 99' 'After 99' 'Difference 0'
}

test_marks_of_an_older_file_get_the_nearest_screenshot_that_could_show_a_difference() {
    cp "$SOURCE_DIR/engines/adventure/recordings/walkthrough.rpr" old.rpr
    run "$REPRISE" update old.rpr --set walk-speed=3 --dry-run --report report
    # Its screenshots are of 0, 854 and the end. Only the first mark is before the difference.
    expect_equal '854 0 854 854 854 854 854 854' \
        "$(sed -n 's/.*Iteration \([0-9]*\) is shown.*/\1/p' report/index.html | xargs)"
    expect_equal 'Before 854,Before 0,Before 986' "$(review_outline | grep ^Before | paste -sd,)"
}

test_an_old_build_that_does_not_match_gives_no_before_picture() {
    record_walk
    PROBE_FAULT=pixel@123 review walk.rpr --against "$REPRISE"
    expect_on_page 'The build of --against is used only as far as it matches'
    expect_equal 'no Before 123' "$(review_outline | sed -n 2p)"
}

test_a_refused_file_has_its_pictures_and_its_final_fields() {
    record_walk
    review walk.rpr --set step=5
    expect_status 1
    expect_review 'First difference' 'no Before 10' 'After 10' \
        'Mark door' 'Before 200' 'After 200' 'Difference 0' \
        End 'Before 599' 'After 599' 'Difference 0'
    sed -n '/>End</,$p' report/index.html | grep -q '<td>score<td>1<td class="bad">5'
}

test_a_run_that_stops_early_is_shown_as_far_as_it_gets() {
    record_walk
    local fault
    for fault in crash@70 exit@70; do
        PROBE_FAULT=$fault review walk.rpr
        expect_status 1
        expect_equal 'Mark door,Before 200,no After,End,Before 599,After 69' \
            "$(review_outline | grep -v Difference | paste -sd,)"
    done
    is_tidy
}

test_marks_pair_by_name_and_occurrence_and_stay_text() {
    probe_recording '<b>.rpr' '2 mark "<script>"' '4 key down M' '6 key down M' '10 end'
    PROBE_FAULT=pixel@6 review '<b>.rpr'
    expect_review 'First difference' 'Before 6' 'After 6' 'Difference 1' \
        'Mark &lt;script&gt;' 'Before 2' 'After 2' 'Difference 0' \
        'Mark pressed' 'Before 4' 'After 4' 'Difference 0' \
        'Mark pressed, number 2' 'Before 6' 'After 6' 'Difference 1' \
        End 'Before 9' 'After 9' 'Difference 0'
    expect_equal 0 "$(grep -c '<script\|<b>' report/index.html)"
}

test_a_mark_in_every_frame_bloats_neither_the_file_nor_the_page() {
    local marks=() iteration
    for iteration in {0..1199}; do
        marks+=("$iteration mark m$iteration")
    done
    probe_recording a.rpr "${marks[@]}" '1200 end'
    # Sixteen at once, one for each 10 s that follow, two more by the period, and the end.
    expect_equal 21 "$(screenshots_in a.rpr)"
    PROBE_FAULT=pixel@300 update a.rpr --report report
    expect_equal 21 "$(screenshots_in a.rpr)"
    expect_equal "$(echo m{300..311})" "$(review_outline | sed -n 's/^Mark //p' | xargs)"
    expect_on_page 'at most 12 marks of a file. This one has 1188 more'
}

test_an_update_adds_screenshots_at_marks_unless_the_file_has_none() {
    cp "$SOURCE_DIR/engines/adventure/recordings/walkthrough.rpr" old.rpr
    local count
    count=$(screenshots_in old.rpr)
    run "$REPRISE" update old.rpr --random-seed 5 --accept-gameplay
    expect_output updated
    expect_equal $((count + 7)) "$(screenshots_in old.rpr)"

    probe_script a.rps '5 mark door' '10 end'
    "$REPRISE" build a.rps -o a.rpr --plugin "$PROBE" --screenshot-period 0
    PROBE_FAULT=pixel@5 update a.rpr
    expect_output updated
    expect_equal 0 "$(screenshots_in a.rpr)"
}

run_tests "$@"
