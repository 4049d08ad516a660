#!/usr/bin/env bash
# The test harness itself must be able to fail.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/lib.sh"

run_sample() {
    run "$SOURCE_DIR/test/support/run-unit-tests" "$BUILD_DIR/test/support/sample" "$@"
}

# run_test_file BODY: runs a test file that holds this text.
run_test_file() {
    printf '. %q\n%s\nrun_tests\n' "$SOURCE_DIR/test/support/lib.sh" "$1" >sample.sh
    run bash sample.sh
}

test_each_c_test_is_reported_by_itself() {
    run_sample -s mixed
    expect_output 'ok 1 - true assertions pass'
    expect_output 'ok 2 - this one is skipped # SKIP no reason'
    expect_output 'not ok 3 - a failed helper fails its caller'
    expect_output '1..3'
}

test_every_kind_of_c_assertion_can_fail() {
    run_sample -s failing
    expect_equal 7 "$(grep -c '^not ok' "$stdout")"
    expect_output '1..7'
}

test_a_c_program_that_runs_no_test_fails() {
    run_sample -s no_such_suite
    expect_output 'not ok 1 - the program runs at least one test'
}

test_a_c_program_that_stops_early_fails() {
    run_sample -s exiting
    expect_output 'not ok 2 - the program runs to its end'
}

test_a_shell_test_fails_at_its_first_failing_command() {
    run_test_file 'test_z() { false; true; }
                   test_a() { true; }'
    expect_output $'not ok 1 - z\nok 2 - a\n1..2'
}

test_every_shell_expectation_can_fail() {
    run_test_file 'test_a() { run true; expect_status 1; }
                   test_b() { run echo yes; expect_output no; }
                   test_c() { run echo yes; expect_error yes; }
                   test_d() { run echo "[1]"; expect_json ".[0]" 2; }
                   test_e() { run echo "[1] noise"; expect_json ".[0]" 1; }
                   test_f() { expect_equal 1 2; }'
    expect_equal 6 "$(grep -c '^not ok' "$stdout")"
}

test_a_file_without_tests_fails() {
    run_test_file ''
    expect_output 'not ok 1'
}

test_a_missing_program_is_reported_as_a_skip() {
    run_test_file 'test_a() { need no-such-program; }'
    expect_output 'ok 1 - a # SKIP no-such-program is not installed'
}

test_a_test_leaves_no_process_behind() {
    run_test_file "test_a() { start sleep 600; echo \$pid >'$PWD/pid'; }"
    wait_for has_ended "$(<pid)"
}

test_a_background_command_keeps_its_status_and_output() {
    start sh -c 'echo out; echo error >&2; exit 3'
    finish
    expect_status 3
    expect_output out
    expect_error error
}

run_tests "$@"
