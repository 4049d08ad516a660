#!/usr/bin/env bash
# What release 1 wrote still opens, and what it exported is still there. Nothing in files/ is ever
# made again, and no name ever leaves a list of symbols.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../support/lib.sh"
# shellcheck source=test/include/sdl_table.sh
. "$(dirname "$0")/../include/sdl_table.sh"

readonly HERE=$SOURCE_DIR/test/release1

# holds NAME FLAG...: the recording is whole, says what its script says, and both replay.
holds() {
    local recording=$HERE/files/$1.rpr script=$HERE/files/$1.rps
    shift
    "$REPRISE" info "$recording" --verify
    # A script runs under today's rules, and a program's recording under its own.
    expect_equal "$("$REPRISE" dump "$script")" "$("$REPRISE" dump "$recording" | grep -vx 'rules none')"
    run "$REPRISE" test "$recording" "$script" --json "$@"
    expect_status 0
    expect_json '.[0].result == "match" and .[0].iterations == .[1].iterations'
}

# exports LIBRARY FILE...: the names in the files and nothing else, so that a new name is added on purpose.
exports() {
    need nm
    LC_ALL=C sort -u "${@:2}" >promised
    nm --dynamic --defined-only "$BUILD_DIR/.libs/$1.so" | awk '{ print $3 }' | LC_ALL=C sort |
        diff promised -
}

test_the_files_are_as_they_were_written() {
    cd "$HERE/files"
    sha256sum -- *.rp[rs] | diff SHA256SUMS -
}

test_each_sample_engine_replays_its_recording() {
    local engine
    for engine in adventure city demo; do
        holds $engine
        "$REPRISE" test "$HERE/files/$engine.rpr" --split -j 2 # which restores its keyframes
    done
}

test_a_core_replays_its_recording() {
    holds libretro --core "$BUILD_DIR/test/engines/libretro/.libs/test_libretro.so"
}

test_a_program_with_hooks_replays_its_recording() {
    has_sdl || skip 'this build has no SDL'
    holds catch -- "$BUILD_DIR/examples/catch-hooked"
}

test_the_library_exports_its_list() {
    exports libreprise "$HERE/libreprise.symbols"
}

test_the_sdl_library_exports_its_list_and_the_tables_rows() {
    has_sdl || skip 'this build has no SDL'
    need cc
    intercepted_functions | sed 's/^/rp_/' >rows
    exports libreprise-sdl "$HERE/libreprise-sdl.symbols" rows
}

test_the_sdl3_library_exports_the_same_hooks_and_its_own_tables_rows() {
    has_sdl3 || skip 'this build has no SDL3'
    need cc
    grep -v '^rp_SDL_' "$HERE/libreprise-sdl.symbols" >hooks
    intercepted_functions 3 | sed 's/^/rp_/' >rows
    exports libreprise-sdl3 hooks rows
}

run_tests "$@"
