#!/usr/bin/env bash
# Rewinds go on from the checkpoints of live play, and leave a file of the play that was kept.
# shellcheck source=test/runner/checkpoints/lib.sh
. "$(dirname "$0")/lib.sh"

readonly SEED=${SEED:-1} TAKES=${TAKES:-3}

# rewind TARGET...
rewind() {
    run_driver rewinder "$SEED" "$TAKES" "$@"
    expect_status 0
    nothing_is_left
}

# Each take has two runs that may, but for the first take itself.
expect_all_went_on() {
    expect_output "$((2 * TAKES - 1)) of $((2 * TAKES)) runs went on"
}

test_a_program_with_files_threads_sound_and_a_watched_variable_is_rewound() {
    has_sdl || skip 'this build has no SDL'
    echo earlier >scores
    WATCH=last_key rewind "$GAME" saves open-files workers sound timers
    expect_all_went_on
    expect_equal earlier "$(<scores)"
}

test_a_program_with_opengl_is_rewound() {
    has_sdl || skip 'this build has no SDL'
    rewind "$GAME" opengl
    expect_output "$((2 * TAKES - 1)) of"
}

test_an_engine_is_rewound() {
    ENGINE=probe rewind "$PROBE"
    expect_all_went_on
}

test_a_core_is_rewound_and_keeps_the_checks_of_its_sound() {
    local core=$BUILD_DIR/bench/.libs/combo_libretro.so
    ENGINE=libretro rewind "$core"
    expect_all_went_on
    run "$REPRISE" test a.rpr --core "$core" --json
    expect_json '.[0] | .checked.audio == .iterations'
}

test_a_program_that_has_the_real_path_of_a_save_is_first_replayed_from_the_start() {
    rewind "$SAVER"
    expect_output 'it has been given the real path of a save'
}

run_tests "$@"
