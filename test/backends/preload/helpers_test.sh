#!/usr/bin/env bash
# The processes that a game starts. Its arguments are at the top of restarter.c.
# shellcheck source=test/backends/preload/lib.sh
. "$(dirname "$0")/lib.sh"

readonly WAYS='system popen spawn stale-spawn vfork'

# Another program that links SDL, and presents frames of its own.
sdl_helper() {
    cp "$RESTARTER" helper
    export HELPER='SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy ./helper frames=2 show=helped'
}

test_a_helper_runs_in_the_recording_and_in_the_replay() {
    local how
    export HELPER='echo >>ran; echo "> ran" >&2'
    for how in $WAYS; do
        rm -f ran
        records_whole 5 "$RESTARTER" sound frames=2 "helper=$how" frames=3
        expect_shown ran 'helper 0'
        expect_equal 1 "$(wc -l <ran)" # the replay has changed a copy
    done
}

test_a_helper_that_uses_sdl_does_not_take_the_session() {
    local how
    sdl_helper
    for how in $WAYS; do
        records_whole 5 "$RESTARTER" frames=2 "helper=$how" frames=3
        expect_shown helped 'helper 0'
        expect_json .warnings '[]'
    done
}

test_nor_does_it_before_the_game_has_called_sdl() {
    local how
    sdl_helper
    for how in $WAYS; do
        records_whole 5 "$RESTARTER" "helper=$how" frames=5
        expect_shown helped 'helper 0'
        expect_json .warnings '[]'
    done
}

test_a_forked_copy_may_go_on_using_sdl() {
    records_whole 5 "$RESTARTER" sound frames=2 helper=fork frames=3
    expect_shown 'helper 0'
}

test_a_helper_may_restart_itself_or_outlive_the_game() {
    sdl_helper
    HELPER='./helper frames=1 execv=self frames=1' records_whole 5 "$RESTARTER" frames=2 \
        helper=system frames=3
    mkfifo never
    HELPER='cat never >/dev/null 2>&1 &' records_whole 5 "$RESTARTER" frames=2 helper=system frames=3
    : 3<>never
}

test_what_takes_the_games_place_before_it_has_called_sdl_is_no_helper() {
    sdl_helper
    printf '%s\n' '#!/bin/sh' './helper frames=4; true' >launcher
    chmod +x launcher
    records_whole 4 "$RESTARTER" execv=./launcher
}

test_a_game_that_starts_itself_before_it_has_called_sdl_is_no_helper() {
    # shellcheck disable=SC2016 # for the helper's shell
    HELPER='"$RESTARTER" frames=4' records_whole 4 "$RESTARTER" helper=system
}

run_tests "$@"
