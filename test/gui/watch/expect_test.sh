#!/usr/bin/env bash
# An expectation that the watch makes of a value holds for that value, and for no other.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../../support/lib.sh"

readonly EXPECT_VALUE=$BUILD_DIR/test/gui/watch/expect-value
readonly VALUES=$BUILD_DIR/test/gui/watch/.libs/values.so
readonly NAMES=(lowest highest 'odd name <1>' float double huge tiny above below quoted digits empty
    latin longest 'ram[0x1f0]' 'cars[2].wheels[1]')

# Neither checks the state, so only an expectation can fail.
make_files() {
    printf '%s\n' 'reprise 1' 'engine values' 'check delay' '# mine' '1 mark m' '+4 end' >a.rps
    "$REPRISE" build a.rps -o a.rpr --plugin "$VALUES"
}

check_every_kind() {
    local name
    make_files
    OTHER_VALUES=1 "$REPRISE" test "a.$1" --plugin "$VALUES"
    for name in "${NAMES[@]}"; do
        cp "a.$1" "one.$1"
        "$EXPECT_VALUE" "one.$1" 3 "$name"
        "$REPRISE" test "one.$1" --plugin "$VALUES"
        OTHER_VALUES=1 run "$REPRISE" test "one.$1" --plugin "$VALUES"
        expect_status 1
        expect_output "after iteration 3, expected $name "
    done
}

test_each_kind_of_value_is_expected_exactly_in_a_recording() {
    check_every_kind rpr
}

test_each_kind_of_value_is_expected_exactly_in_a_script() {
    check_every_kind rps
}

test_a_script_keeps_its_text_and_a_recording_its_checks() {
    make_files
    "$EXPECT_VALUE" a.rps 3 496
    printf '%s\n' 'reprise 1' 'engine values' 'check delay' '# mine' '1 mark m' \
        '3        expect ram[0x1f0] == 255' '+2 end' | cmp - a.rps
    "$REPRISE" edit a.rpr --expect '3 ram[0x1f0] == 255' -o by-hand.rpr
    "$EXPECT_VALUE" a.rpr 3 496
    cmp by-hand.rpr a.rpr
}

test_the_same_expectation_is_added_only_once() {
    local file
    make_files
    for file in a.rpr a.rps; do
        "$EXPECT_VALUE" $file 3 quoted
        cp $file before
        "$EXPECT_VALUE" $file 3 quoted
        cmp before $file
        "$EXPECT_VALUE" $file 2 quoted
        "$REPRISE" edit $file --expect '4 x == 1' --expect '1 x == 1'
        "$REPRISE" edit $file --expect '0 x == 1' --expect '4 x == 1' --expect '4 x == 2' --expect '0 x == 1'
        expect_equal '0 1 2 3 4 4' "$("$REPRISE" dump $file | awk '$2 == "expect" { print $1 }' | xargs)"
    done
}

# refuses FILE ITERATION NAME MESSAGE
refuses() {
    cp "$1" before
    run "$EXPECT_VALUE" "$1" "$2" "$3"
    [[ $status != 0 ]]
    expect_error "$4"
    cmp before "$1"
}

test_what_cannot_be_expected_is_refused_and_changes_nothing() {
    make_files
    refuses a.rpr 3 nan 'nan is not a number'
    refuses a.rpr 3 too_long 'too_long is too long for an expectation'
    refuses a.rpr 3 map 'has no name that an expectation can use'
    refuses a.rpr 5 float 'a.rpr: iteration 5: that is past the end'
    refuses a.rps 5 float 'a.rps: iteration 5: that is past the end'
    head -c -10 a.rpr >cut.rpr
    refuses cut.rpr 0 float cut.rpr
}

run_tests "$@"
