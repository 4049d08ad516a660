#!/usr/bin/env bash
# A game with threads that is ported from one SDL to the other matches what it recorded before.
TEST_SDL=3
# shellcheck source=test/backends/threads/lib.sh
. "$(dirname "$0")/lib.sh"

readonly BUILDS=("$BUILD_DIR"/test/backends/threads/game{,-sdl3})

# survives_the_port WORD...: in both directions, and not with a bug.
survives_the_port() {
    local first
    for first in 0 1; do
        game=${BUILDS[first]}
        record -- "$@"
        expect_status 0
        game=${BUILDS[1 - first]}
        replay "$@"
        expect_json '.[0] | [.result, .checked.screen > 0, .warnings]' '["match",true,[]]'
        BUG=1 replay "$@"
        expect_json '.[0].result' diverged
    done
}

test_threads_that_sleep_and_wait() {
    local shape
    for shape in loading pool rules drawing; do
        survives_the_port $shape
    done
}

test_threads_that_spin() {
    local shape
    for shape in busy-with-calls busy-without-calls busy-for-two; do
        survives_the_port $shape
    done
}

test_threads_whose_turns_end_by_the_count_of_their_calls() {
    local shape
    for shape in never-waits pair-never-waits running-at-exit; do
        survives_the_port $shape
    done
}

test_audio_callbacks_and_their_sound() {
    local shape
    for shape in paced shared-lock busy-for-sound two-devices; do
        survives_the_port $shape
        expect_json '.[0].checked.audio > 0'
    done
}

test_generated_programs() {
    local seed
    for seed in 1 2 3; do
        survives_the_port generated $seed
    done
}

run_tests "$@"
