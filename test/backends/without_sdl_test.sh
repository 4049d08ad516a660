#!/usr/bin/env bash
# The program as built --without-sdl.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../support/lib.sh"

test_asking_for_a_window_says_why_there_is_none() {
    run "$REPRISE" run adventure
    expect_status 2
    expect_error 'built without SDL'
}

run_tests "$@"
