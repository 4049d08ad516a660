#!/usr/bin/env bash
# What a game reaches outside its recording is named in a warning, and works as without Reprise.
# shellcheck source=test/backends/reach/lib.sh
. "$(dirname "$0")/lib.sh"

# record_call CALL [LAUNCHER...]
record_call() {
    [[ -e game ]] || compile outside.c -lSDL2 -lasound
    choose_game "${@:2}" ./game "$1"
    record a.rpr --force --no-verify --json -- "${game[@]}"
    expect_status 0
    expect_shown worked
}

# expect_warning CALL TOPIC
expect_warning() {
    expect_json "[.warnings[] | select(contains(\"$1()\") and contains(\"$2\"))] | length" 1
    expect_error "$1()"
}

test_the_network_is_named() {
    local call
    for call in connect sendto sendmsg; do
        record_call $call
        expect_warning $call network
        expect_warning bind network
    done
}

test_a_replay_whose_port_is_taken_gets_another_and_does_not_notice() {
    compile outside.c -lSDL2 -lasound
    choose_game ./game taken
    script '1 end'
    play a.rps -- "${game[@]}"
    expect_shown worked
}

test_alsa_and_midi_are_named() {
    record_call snd_pcm_open
    expect_warning snd_pcm_open ALSA
    local call
    for call in snd_seq_open snd_rawmidi_open; do
        record_call $call
        expect_warning $call MIDI
    done
}

test_a_timer_on_the_real_clock_is_named() {
    record_call timer_create
    expect_warning timer_create 'real clock'
}

test_vulkan_is_named() {
    record_call SDL_CreateWindow
    expect_warning SDL_CreateWindow Vulkan
}

test_local_sockets_and_a_launchers_calls_bring_no_warning() {
    record_call local timeout $PATIENCE_S # which calls timer_create()
    expect_json .warnings '[]'
}

run_tests "$@"
