#!/bin/bash
# The libretro engine with the test core, whose switches are in core.c and whose RAM is in machine.h.
# shellcheck source=test/engines/libretro/lib.sh
. "$(dirname "$0")/lib.sh"

# diverges SWITCHES ITERATION CHANNEL
diverges() {
    TEST_CORE=$1 replay
    expect_status 1
    expect_json '.first_divergence | [.iteration, .channels]' "[$2,[\"$3\"]]"
}

# refuses STATUS MESSAGE OPTION...
refuses() {
    run "$REPRISE" run libretro --disable-display --iterations 2 "${@:3}"
    expect_status "$1"
    expect_error "$2"
}

test_one_pixel_counts_in_each_format_and_size_while_padding_does_not() {
    for format in 0 1 2; do
        TEST_CORE="format=$format resize=5" builds '10 end'
        TEST_CORE="format=$format resize=5 padding=3" matches
        diverges "format=$format resize=5 pixel=0" 0 screen
        diverges "format=$format resize=5 pixel=9" 9 screen
        diverges "format=$format resize=6" 5 screen
    done
}

test_a_repeated_frame_equals_the_same_picture_drawn_again() {
    TEST_CORE='repeat=3' builds '10 end'
    TEST_CORE='repeat=3 dupe' matches
}

test_sound_is_the_same_in_batches_and_sample_by_sample() {
    builds '10 end'
    TEST_CORE=single matches
    diverges 'sample=4' 4 audio
    diverges 'single sample=9' 9 audio
}

test_ram_is_checked_also_through_a_memory_map() {
    builds '7 expect ram[1] == 7' '10 end'
    TEST_CORE=map matches
    diverges 'blip=3' 3 state
}

test_the_pace_is_the_cores_own() {
    TEST_CORE=retime=10 builds '5 expect ram[21] == 20' '15 expect ram[21] == 40' '20 end'
    run "$REPRISE" info a.rpr --json
    expect_json .duration_ms 600
}

test_a_slow_frame_leaves_no_lag_in_the_recording() {
    TEST_CORE=stall=2 "$REPRISE" record libretro --core "$core" --disable-display --iterations 10 \
        -o a.rpr
    expect_equal '' "$("$REPRISE" dump a.rpr | grep -w lag)"
    run "$REPRISE" info a.rpr --json
    expect_json .duration_ms 200
    matches
}

test_a_core_can_shut_down() {
    TEST_CORE=shutdown=4 "$REPRISE" record libretro --core "$core" --disable-display -o a.rpr
    TEST_CORE=shutdown=4 matches
    expect_json .iterations 5
}

test_a_crash_in_the_core_is_reported_on_standard_output() {
    builds '10 end'
    TEST_CORE=crash=4 replay
    expect_status 1
    expect_json '[.result, .iterations]' '["crashed",4]'
}

test_pads_and_their_keys_reach_the_core_even_for_the_shortest_tap() {
    for TEST_CORE in '' bitmask; do
        export TEST_CORE
        builds '0 pad down back' '0 pad down a' '0 expect ram[2] == 4' '0 expect ram[3] == 1' \
            '1 pad up back' '1 pad up a' '1 pad down dpleft' '1 pad up dpleft' \
            '1 expect ram[2] == 64' '2 expect ram[2] == 0' \
            '3 key down Z' '3 key down Return' '3 key down Right Shift' '3 key down Up' \
            '3 key down X' '3 key up X' '3 expect ram[2] == 29' '3 expect ram[3] == 1' \
            '4 expect ram[3] == 0' '4 expect ram[4] == 0' \
            '5 pad 2 down start' '5 pad axis righty 1024' '5 pad axis lefttrigger 30000' \
            '5 expect ram[4] == 8' '5 expect ram[6] == 4' '5 expect ram[3] == 16'
    done
}

test_the_mouse_reaches_the_core() {
    builds '1 mouse move 48 10' '1 mouse down right' '1 mouse up right' '1 wheel 0 -1' \
        '1 expect ram[9] == 10' '2 expect ram[7] == 48' '2 expect ram[8] == 10' \
        '2 expect ram[9] == 0' '2 expect ram[10] == 65'
}

test_the_keyboard_reaches_the_core_with_its_text() {
    builds '0 key down Left Shift' '0 key down E' '0 text "É"' '0 expect ram[12] == 2' \
        '0 expect ram[13] == 101' '0 expect ram[14] == 201' '0 expect ram[15] == 1' \
        '1 key down Space' '1 key up Space' '1 expect ram[11] == 1' '2 expect ram[11] == 0'
}

test_options_of_each_version_are_settings() {
    for TEST_CORE in options={0,1,2}; do
        export TEST_CORE
        builds '0 expect ram[16] == 103'
        builds 'set test_colour Blue' 'set port2 2' '0 expect ram[16] == 98' \
            '0 expect ram[19] == 1' '0 expect ram[20] == 2'
        refuses 2 "test_colour is 'pink'; expected one of:" --core "$core" --set test_colour=pink
    done
}

test_a_core_that_cannot_serialize_records_and_replays() {
    for TEST_CORE in states=0 fragile; do
        export TEST_CORE
        builds '700 expect ram[1] == 188'
        matches
        matches --from 650
    done
}

test_serializing_does_not_disturb_the_run() {
    TEST_CORE=restless builds '4000 expect ram[0] == 0'
    matches
}

test_a_live_keyframe_holds_the_core_as_it_was_in_its_own_frame() {
    TEST_CORE=restless "$REPRISE" record libretro --core "$core" --disable-display \
        --keyframe-period 200 --iterations 26 -o a.rpr
    matches
    matches --from 25
    expect_json .checked.state 6
}

test_a_build_that_rejects_the_first_state_goes_on_from_power_on() {
    builds '10 end'
    TEST_CORE=states=2 matches
}

test_save_ram_is_kept_and_travels_in_the_recording() {
    echo game >game.bin
    "$REPRISE" run libretro --core "$core" --game game.bin --home saves --disable-display \
        --iterations 1
    save=$(find saves -name game.bin.srm)
    printf '\7\0\0\0' >"$save"
    "$REPRISE" record libretro --core "$core" --game game.bin --home saves --disable-display \
        --iterations 3 -o a.rpr
    "$REPRISE" edit a.rpr --expect '2 ram[18] == 7'
    rm "$save"
    mv game.bin renamed.bin
    matches --game renamed.bin --home saves
    [[ ! -e $save ]] || fail "playback wrote a save"
}

test_the_machine_does_not_leak_into_the_core() {
    export TEST_CORE=worldly
    builds '5 expect ram[22] == 0' '5 expect ram[24] == 100' '60 end'
    builds_the_same_again
}

test_a_cores_clocks_and_generator_give_release_1s_answers() {
    TEST_CORE=worldly builds 'date 2001-09-09T01:46:40Z' '55 expect ram[25] == 129' \
        '55 expect ram[26] == 1' '55 expect ram[27] == 156' '55 expect ram[28] == 0'
}

test_firmware_is_game_data() {
    export TEST_CORE=worldly
    echo game >game.bin
    echo B >bios.bin
    builds 'game game.bin' 'set firmware bios.bin' '0 expect ram[22] == 66'
    echo C >bios.bin
    replay
    expect_status 3
    expect_output 'bios.bin: the game data has changed'
}

test_what_a_core_prints_stays_off_standard_output() {
    builds '3 end'
    TEST_CORE=chatty matches
    expect_error 'raw chatter in run'
}

test_changed_or_missing_game_data_is_refused() {
    for TEST_CORE in game 'game path'; do
        export TEST_CORE
        echo game >game.bin
        builds 'game game.bin' '0 expect ram[17] == 103'
        echo more >>game.bin
        replay
        expect_status 3
        expect_output 'game.bin: the game data has changed'
        matches --allow-changed-data
        rm game.bin
        replay
        expect_status 3
        expect_output game.bin
    done
}

test_what_cannot_be_run_is_explained() {
    echo '!' >loud.bin
    refuses 2 'needs a core'
    refuses 3 "the core 'absent' is not installed" --core absent
    refuses 3 'No such file' --core ./absent_libretro.so
    refuses 3 'cannot load the core' --core ./loud.bin
    refuses 3 'not a libretro core' --core "$BUILD_DIR/.libs/libreprise.so"
    refuses 3 'loud.bin: Test cannot load this game (it takes bin): too loud' \
        --core "$core" --game loud.bin
    TEST_CORE=game refuses 2 'give --game' --core "$core"
}

test_a_core_that_needs_opengl_is_refused_unless_it_can_do_without() {
    TEST_CORE=opengl=1 refuses 3 'needs OpenGL' --core "$core"
    TEST_CORE=opengl=2 refuses 3 'needs OpenGL' --core "$core"
    TEST_CORE=opengl=3 builds '1 end'
}

run_tests "$@"
