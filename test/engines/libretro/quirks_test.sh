#!/bin/bash
# Serialization quirks. Their bits: 1 incomplete, 2 must initialize, 4 and 8 variable size, 16 single
# session, 32 depends on the byte order, 64 on the platform.
# shellcheck source=test/engines/libretro/lib.sh
. "$(dirname "$0")/lib.sh"

# seeks_from ITERATION: a seek to iteration 300 matches, and skips that far.
seeks_from() {
    matches --from 300
    expect_output "$((320 - $1)) iterations replayed as expected"
}

test_the_host_keeps_the_quirks_that_it_knows_and_takes_states_of_any_size() {
    TEST_CORE=quirks=247 builds '0 expect ram[29] == 127'
    TEST_CORE=quirks=247 builds 'pin save-name "Test"' '0 expect ram[29] == 31'
}

test_a_core_that_must_initialize_runs_before_it_gets_a_keyframe() {
    export TEST_CORE='quirks=2 ready=40'
    builds '310 expect ram[1] == 54' '320 end'
    matches
    seeks_from 250
    run "$REPRISE" test a.rpr --core "$core" --split -j 2 --json
    expect_json '.[0] | [.result, .warnings]' '["match",[]]'
}

test_a_core_that_must_initialize_gets_no_power_on_state() {
    TEST_CORE=quirks=2 builds '20 end'
    TEST_CORE='quirks=2 ready=5' matches
}

test_a_core_that_never_gets_ready_seeks_by_playing_from_the_start() {
    TEST_CORE=quirks=2 builds '320 end'
    TEST_CORE='quirks=2 ready=99999' seeks_from 0
}

test_states_that_are_incomplete_or_of_one_session_are_never_loaded() {
    local quirk
    for quirk in 1 16; do
        export TEST_CORE=quirks=$quirk
        builds '320 end'
        seeks_from 0
    done
}

test_states_that_depend_on_the_platform_are_loaded_only_there() {
    local quirk
    for quirk in 32:byte-order 64:platform; do
        export TEST_CORE=quirks=${quirk%:*}
        builds '320 end'
        seeks_from 250
        builds "pin ${quirk#*:} \"other\"" '320 end'
        expect_error "depend on the ${quirk#*:}, which was other and is now"
        seeks_from 0
    done
}

run_tests "$@"
