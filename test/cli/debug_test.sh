#!/usr/bin/env bash
# `reprise debug` on an engine, and what it does around gdb.
# shellcheck source=test/support/probe.sh
. "$(dirname "$0")/../support/probe.sh"

debug() {
    run "$REPRISE" debug a.rpr --plugin "$PROBE" "$@"
}

# fake_gdb LINE...: of a script, which gets the game's id as $3.
fake_gdb() {
    mkdir bin
    printf '%s\n' '#!/bin/sh' "$@" >bin/gdb
    chmod +x bin/gdb
    PATH=$PWD/bin:$PATH
}

test_gdb_stops_in_the_engine_and_continues_to_its_crash() {
    need gdb
    probe_recording a.rpr '20 end'
    # shellcheck disable=SC2016 # for gdb
    PROBE_FAULT=crash@9 debug <<<$'info symbol $pc\ncontinue'
    expect_status 0
    expect_output 'start of iteration 9'
    grep -q "in section .text of .*/${PROBE##*/}" "$stdout"
    expect_output 'received signal SIGSEGV'
    is_tidy
}

test_a_file_that_matches_needs_an_iteration() {
    probe_recording a.rpr '20 end'
    fake_gdb 'touch started'
    debug
    expect_status 0
    expect_output 'Nothing goes wrong'
    debug --at 500
    expect_status 2
    expect_error 'before --at 500'
    [[ ! -e started ]]
    debug --at 0
    [[ -e started ]]
}

# shellcheck disable=SC2016 # for the script
test_gdb_gets_the_input_and_ctrl_c_and_the_replay_ends_with_it() {
    probe_recording a.rpr '20 end'
    fake_gdb 'echo $3 >game' 'kill -INT $PPID' 'cat' 'kill -0 $3'
    PROBE_FAULT=state@4 debug <<<'for gdb'
    expect_status 0
    expect_output 'start of iteration 4'
    expect_output 'for gdb'
    is_gone "$(<game)"
    is_tidy
}

test_a_missing_or_failing_gdb_is_an_error() {
    probe_recording a.rpr '20 end'
    run env PATH=/nowhere "$REPRISE" debug a.rpr --plugin "$PROBE" --at 1
    expect_status 2
    expect_error 'needs gdb'
    fake_gdb 'exit 1'
    debug --at 1
    expect_status 1
    expect_error 'gdb failed'
}

run_tests "$@"
