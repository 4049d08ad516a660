#!/usr/bin/env bash
# Times and marks in the place of an iteration.
# shellcheck source=test/support/probe.sh
. "$(dirname "$0")/../support/probe.sh"

# picture AT: prints its hash.
picture() {
    "$REPRISE" export a.rpr --plugin "$PROBE" -o a.png --at "$1" >/dev/null
    cksum <a.png
}

test_a_time_or_a_mark_names_the_picture_of_its_iteration() {
    probe_recording a.rpr '12 mark door' '20 mark door' '60 end'
    [[ $(picture 50) != "$(picture 49)" ]]
    expect_equal "$(picture 12)" "$(picture door)"
    expect_equal "$(picture 50)" "$(picture 0:01)"
    expect_equal "$(picture 49)" "$(picture 0:00:00.999)"
    expect_equal "$(picture 0)" "$(picture 0:00)"
}

test_play_starts_at_a_time_or_a_mark() {
    probe_recording a.rpr '12 mark door' '60 end'
    replay a.rpr --from door --take-over --iterations 15 -o b.rpr
    expect_output 'taken over at iteration 12'
    replay a.rpr --from 0:00.1 --take-over --iterations 15 -o c.rpr
    expect_output 'taken over at iteration 5'
}

test_a_place_that_the_file_lacks_is_wrong_usage() {
    probe_recording a.rpr '12 mark door' '60 end'
    replay a.rpr --from dor
    expect_status 2
    expect_error "did you mean 'door'?"
    replay a.rpr --from 0:50
    expect_status 2
    expect_error 'ends before that time'
    replay a.rpr --from 0:75
    expect_error 'expected an iteration, a time'
    replay a.rpr --from -1
    expect_error 'expected a whole number'
}

run_tests "$@"
