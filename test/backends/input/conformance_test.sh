#!/usr/bin/env bash
# One program prints the same alone as under Reprise: recorded in a window, and replayed without one.
# shellcheck source=test/backends/input/lib.sh
. "$(dirname "$0")/lib.sh"

# alone SCENE [ARGUMENT]: keeps what it shows without Reprise.
alone() {
    run "$ASKER" "$@"
    expect_status 0
    shown >expected
    test -s expected
}

expect_same() {
    shown | diff expected -
}

# conforms SCENE
conforms() {
    [[ ${DISPLAY:-} ]] || start_x11
    alone "$1"
    xdotool mousemove 600 600
    run "$REPRISE" record -o a.rpr -- "$ASKER" "$1"
    expect_status 0
    expect_same
    unset DISPLAY SDL_VIDEODRIVER
    expect_match a.rpr -- "$ASKER" "$1"
    expect_same
}

# conforms_in_script SCENE: also where nothing was ever recorded.
conforms_in_script() {
    conforms "$1"
    play_scene "$1" 'pin desktop "1280 1024"'
    expect_same
}

test_the_queue_of_events_and_the_modifiers() {
    conforms_in_script events
}

test_a_warped_mouse() {
    conforms_in_script warps
}

test_sound_devices() {
    conforms_in_script sound
}

test_subsystems_that_are_started_twice() {
    conforms_in_script subsystems
}

test_cursors() {
    conforms_in_script cursors
}

test_the_display() {
    conforms_in_script display
}

test_a_windows_place_and_effects() {
    conforms_in_script window
}

test_a_french_keyboard() {
    need setxkbmap
    start_x11
    setxkbmap fr
    conforms layout
    expect_error 'Q is A'
}

test_the_keyboard_of_a_script_is_sdls_own() {
    SDL_VIDEODRIVER=dummy alone layout
    play_scene layout
    expect_same
}

test_pads_and_joysticks() {
    SDL_VIDEODRIVER=dummy alone devices virtual
    play_scene devices '1 pad plug' '2 joystick plug 3 40 2' '3 pad down b' \
        '4 pad axis lefty -20000' '5 joystick down 39' '6 joystick hat 1 up left' \
        '7 joystick axis 2 15000' '8 pad unplug' '9 pad plug' '10 joystick unplug'
    expect_same
}

run_tests "$@"
