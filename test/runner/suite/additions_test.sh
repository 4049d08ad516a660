#!/usr/bin/env bash
# update adds the checks that a file lacks and the build offers.
# shellcheck source=test/runner/lib.sh
. "$(dirname "$0")/../lib.sh"

# expect_added TEXT: by the first update of a.rpr, and nothing by the second.
expect_added() {
    run "$REPRISE" update a.rpr --plugin "$PROBE"
    expect_status 0
    expect_output "updated: $1"
    run "$REPRISE" update a.rpr --plugin "$PROBE"
    expect_output unchanged
}

test_a_new_field_is_added_and_counts_from_then_on() {
    PROBE_CHANGE=lost-field probe_recording a.rpr '20 end'
    expect_added '1 field was added'
    PROBE_CHANGE=lost-field replay a.rpr
    expect_result diverged 1
}

test_a_field_is_not_added_where_the_state_does_not_count() {
    PROBE_CHANGE=lost-field probe_recording a.rpr 'check screen' '20 end'
    run "$REPRISE" update a.rpr --plugin "$PROBE"
    expect_output unchanged
}

test_first_draws_from_a_named_source_are_added_if_all_else_matches() {
    export PROBE_CHANGE=no-dice
    probe_recording a.rpr '20 end'
    export PROBE_FAULT=random@5
    expect_added 'random changed in 1 iteration, from 5; checks of random were added'
    PROBE_FAULT=random@6 run "$REPRISE" update a.rpr --plugin "$PROBE"
    expect_status 1
}

test_checks_that_a_repair_has_lost_come_back() {
    record_walk
    local page
    page=$(LC_ALL=C grep -obUaP 'OggS[\s\S]{10}\x02RPR' walk.rpr | tail -n 2 | head -n 1 | cut -d: -f1)
    printf x | dd of=walk.rpr bs=1 seek="$page" conv=notrunc status=none
    "$REPRISE" repair walk.rpr -o a.rpr
    expect_added '100 more iterations are checked'
}

run_tests "$@"
