#!/usr/bin/env bash
# A program that was linked with release 1 knows a parent's requests only by these names.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../support/lib.sh"

# asks_for OPTION COMMAND...: the command hands the option to a program, here Reprise's own VM.
asks_for() {
    # shellcheck disable=SC2016 # for that shell
    run "$REPRISE" "${@:2}" -- sh -c 'env >>options && exec "$0"' "$REPRISE"
    grep -q "^REPRISE_OPTION_$1=" options || fail "$2 does not ask for $1"
    grep -qx REPRISE_LINK_VERSION=1 options
}

test_each_tool_is_asked_for_by_its_old_name() {
    printf 'reprise 1\nengine city\n2 expect nothing == 1\n3 end\n' >fails.rps
    printf 'reprise 1\nengine city\n600 end\n' >long.rps
    "$REPRISE" build long.rps -o long.rpr
    asks_for FILM_FROM export long.rpr --at 1 -o a.png
    asks_for SNAPSHOT_AT test fails.rps --report report
    asks_for KEYFRAME_TO_MEET test long.rpr --split -j 2
    asks_for KEEP_SPACING update long.rpr
    asks_for RAND_SEED audit long.rpr --iterations 3
}

test_explore_asks_for_seen_states_by_their_old_name() {
    has_sdl || skip 'this build has no SDL'
    # shellcheck disable=SC2016 # for that shell
    "$REPRISE" explore -o found --iterations 1 -- \
        sh -c 'env >>options && exec "$0"' "$BUILD_DIR/examples/catch-hooked"
    grep -q '^REPRISE_OPTION_SIGHTINGS_FROM=' options
}

run_tests "$@"
