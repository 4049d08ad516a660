#!/usr/bin/env bash
# What `reprise edit` changes, and what it leaves alone.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../support/lib.sh"
# shellcheck source=test/cli/walk.sh
. "$(dirname "$0")/walk.sh"

test_edit_changes_the_header_and_the_recording_still_matches() {
    build_walk
    "$REPRISE" edit walk.rpr --author 'Zoë "Z"' --notes $'two\nlines' --check screen,end
    run "$REPRISE" info walk.rpr --json
    expect_json '[.name, .author, .notes, .channels]' \
        '["A walk","Zoë \"Z\"","two\nlines",["screen","end"]]'
    run "$REPRISE" play walk.rpr --fast --disable-display --json
    expect_json .result match
}

test_an_edit_that_changes_nothing_keeps_every_byte() {
    build_walk
    "$REPRISE" edit walk.rpr --name 'A walk' -o same.rpr
    cmp walk.rpr same.rpr
}

test_added_expectations_are_checked_in_any_order() {
    build_walk
    "$REPRISE" edit walk.rpr --expect '199 room >= 0' --expect '0 room<99'
    run "$REPRISE" play walk.rpr --fast --disable-display --json
    expect_json .result match
    "$REPRISE" edit walk.rpr --expect '100 room == 99'
    run "$REPRISE" play walk.rpr --fast --disable-display --json
    expect_json .result failed
    expect_equal '0 100 199' "$("$REPRISE" dump walk.rpr | awk '$2 == "expect" { print $1 }' | xargs)"
}

test_a_wrong_request_changes_nothing() {
    build_walk
    cp walk.rpr before.rpr
    for flag in '--expect=200 room == 1' '--expect=5 room = 1' --expect= --check=sound; do
        run "$REPRISE" edit walk.rpr --name New "$flag"
        expect_status 2
        expect_error expected
    done
    run "$REPRISE" edit walk.rpr
    expect_status 2
    cmp before.rpr walk.rpr
}

test_edit_and_strip_refuse_a_damaged_file() {
    build_walk
    cut_short walk.rpr 70 | tee before.rpr >cut.rpr
    run "$REPRISE" edit cut.rpr --name New
    expect_status 3
    run "$REPRISE" strip cut.rpr -o cut.rpr
    expect_status 3
    cmp before.rpr cut.rpr
}

test_a_script_keeps_its_comments_line_breaks_and_times() {
    printf 'reprise 1\r\nengine x\r\nname Old # why\r\n\r\n5 mark m\r\n# go\r\n+9@1ms quit\r\nm+20 quit' >a.rps
    "$REPRISE" edit a.rps --name 'New #1' --author Me --expect '25 b == "x"' --expect '8 a > 1'
    printf '%s\r\n' 'reprise 1' 'engine x' 'name "New #1" # why' 'author Me' '' '5 mark m' \
        '8        expect a > 1' '# go' '+6@1ms quit' 'm+20 quit' '25       expect b == "x"' | cmp - a.rps
}

test_an_expectation_in_single_quotes_can_fail() {
    printf '%s\n' 'reprise 1' 'engine city' '5 end' >a.rps
    "$REPRISE" build a.rps -o a.rpr
    "$REPRISE" edit a.rpr --expect "2 mission.objective != 'no such text'"
    "$REPRISE" test a.rpr
    "$REPRISE" edit a.rpr --expect "0 mission.message != ''"
    run "$REPRISE" test a.rpr
    expect_status 1
    expect_output 'expected mission.message != "", but it is ""'
}

run_tests "$@"
