#!/usr/bin/env bash
# Live input of the iteration that crashes is not lost.
# shellcheck source=test/support/probe.sh
. "$(dirname "$0")/../../support/probe.sh"

# AddressSanitizer would end a crashed program with a status of its own.
export ASAN_OPTIONS=$ASAN_OPTIONS:handle_segv=0

test_the_key_that_crashed_the_engine_is_in_the_recording() {
    start_display
    PROBE_FAULT=crash@space start "$REPRISE" record probe --plugin "$PROBE" -o a.rpr
    focus_window
    xdotool key space
    finish
    expect_status 1
    expect_error 'crashed with SIGSEGV'
    expect_error 'the recording is in a.rpr'
    PROBE_FAULT=crash@space replay a.rpr
    expect_result crashed 1
}

run_tests "$@"
