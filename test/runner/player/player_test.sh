#!/usr/bin/env bash
# The player without a window: seeded seeks and rewinds on engines, a core and programs.
# shellcheck source=test/runner/checkpoints/lib.sh
. "$(dirname "$0")/../checkpoints/lib.sh"

readonly CORE=$BUILD_DIR/test/engines/libretro/.libs/test_libretro.so

# drive RESULT ARGUMENT...: like `reprise`, the driver looks for the preload beside itself.
drive() {
    cp "$BUILD_DIR/test/runner/player/driver" "$scratch"
    ln -sfn "$BUILD_DIR/.libs" "$scratch/.libs"
    run timeout $((5 * PATIENCE_S)) "$scratch/driver" "${@:2}"
    expect_status 0
    [[ $(tail -n 1 "$stdout") == "$1: "* ]] || fail "expected the result $1"
    wait_for nothing_is_left
}

expect_checkpoints() {
    [[ $(grep 'from a checkpoint' "$stdout" | tail -n 1) != '0 of '* ]] || fail 'none was used'
}

test_seeks_in_a_script_and_in_a_recording_equal_playing_from_the_start() {
    local engine
    for engine in adventure city demo; do
        write_script "engine $engine" 1 150
        "$REPRISE" build a.rps -o a.rpr --keyframe-period 500 >/dev/null
        drive unchecked seeks 1 a.rps
        expect_checkpoints
        drive match seeks 2 a.rpr
    done
}

test_seeks_on_a_core_equal_playing_from_the_start() {
    write_script 'engine libretro' 2 150
    echo game >game.bin
    "$REPRISE" build a.rps -o a.rpr --keyframe-period 500 --core "$CORE" --game game.bin >/dev/null
    drive match seeks 3 a.rpr "$CORE" game.bin
}

# seek_in_program SEED PART...
seek_in_program() {
    has_sdl || skip 'this build has no SDL'
    write_script 'program game' "$1" 120
    "$REPRISE" build a.rps -o a.rpr -- "$GAME" "${@:2}" >/dev/null
    drive match seeks "$1" a.rpr "$GAME" "${@:2}"
}

test_seeks_in_a_program_go_on_from_checkpoints() {
    seek_in_program 4 saves
    expect_checkpoints
}

test_a_seek_draws_every_picture_of_a_program_that_draws_over_the_last() {
    seek_in_program 9 trails
}

test_a_program_that_cannot_be_copied_is_replayed_from_its_start() {
    seek_in_program 5 sockets
    expect_output $'\n0 of '
}

test_an_engines_file_holds_only_the_play_that_rewinds_have_kept() {
    drive match rewinds 6 a.rpr -e city
    run "$REPRISE" test a.rpr
    expect_status 0
}

test_a_cores_file_holds_only_the_play_that_rewinds_have_kept() {
    echo game >game.bin
    drive match rewinds 7 a.rpr "$CORE" game.bin
    run "$REPRISE" test a.rpr --core "$CORE" --strict
    expect_status 0
}

test_a_programs_file_holds_only_the_play_that_rewinds_have_kept() {
    has_sdl || skip 'this build has no SDL'
    drive match rewinds 8 a.rpr "$GAME" saves
    run "$REPRISE" test a.rpr --strict -- "$GAME" saves
    expect_status 0
}

run_tests "$@"
