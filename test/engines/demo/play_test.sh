#!/usr/bin/env bash
# The demo through scripts, with the bundled show and with shows of its own.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../../support/lib.sh"

readonly SHOW=$SOURCE_DIR/engines/demo/recordings/show.rpr

script() {
    printf '%s\n' 'reprise 1' 'engine demo' "$@" >demo.rps
}

replay() {
    run "$REPRISE" play "$@" --fast --disable-display --json
}

# play LINE...: their expectations must hold.
play() {
    script "$@"
    replay demo.rps
    expect_json .result match
}

# A short show with all that carries state from tick to tick.
short_show() {
    printf '%s\n' '0 start knot' '0.06 play pulse' '0.14 start walk' '0.26 set walk:sun 10' \
        '0.3 end knot' 'timeline pulse' '0 fire beat' '0.14 play pulse' >a.timeline
    printf '%s\n' '1 key down Up' '4 key down Left' '5 key up Left' '11 key down Right' >walk.keys
}

# shot FILE ITERATION LINE...
shot() {
    script "${@:3}" "$(($2 + 1)) end"
    "$REPRISE" export demo.rps --at "$2" -o "$1" >/dev/null
}

test_the_bundled_recording_matches() {
    replay "$SHOW"
    expect_status 0
    expect_json .result match
}

test_the_bundled_recording_matches_after_a_seek() {
    replay "$SHOW" --from 260 --iterations 280
    expect_json .result match
    replay "$SHOW" --from 890 --iterations 910
    expect_json .result match
}

test_state_and_picture_are_equal_at_10_25_and_50_frames_a_second() {
    short_show
    local fps
    for fps in 10 25 50; do
        play 'game a.timeline' "set fps $fps" "$fps expect tick == 50" \
            '+0 expect fired.beat == 45' '+0 expect knot.started == -1' '+0 expect walk.speed > 0'
        shot $fps.png $fps 'game a.timeline' "set fps $fps"
    done
    cmp 10.png 50.png
    cmp 25.png 50.png
}

test_a_show_with_a_pause_passes_the_audit() {
    short_show
    script 'game a.timeline' 'set fps 10' '4 key down Space' '5 key up Space' '6 key down Space' '10 end'
    "$REPRISE" build demo.rps -o a.rpr --keyframe-period 200
    run "$REPRISE" audit a.rpr
    expect_status 0
    expect_output 'keyframes  holds'
}

test_a_slow_machine_skips_frames_and_keeps_time() {
    short_show
    play 'game a.timeline' '3 lag 200ms' '3 expect tick == 12' '3 expect walk.started == 7' \
        '4 expect tick == 13'
    shot slow.png 11 'game a.timeline' '3 lag 200ms'
    shot quick.png 20 'game a.timeline'
    cmp slow.png quick.png
}

test_a_part_runs_alone_on_its_own_stretch_of_the_tracks() {
    play 'set part Tunnel' 'set fps 1' '0 expect tick == 384' '60 expect tunnel.started == 384' \
        '60 expect knot.started == -1' '60 expect finished == false'
    run "$REPRISE" run demo --disable-display --set part=cube
    expect_status 2
    expect_error 'expected plasma, tunnel, knot or walk'
}

test_space_pauses_and_escape_ends_the_show() {
    play 'set part knot' '5 key down Space' '+0 key up Space' '20 expect tick == 772' \
        '21 key down Space' '26 expect tick == 778'
    script 'set part knot' '3 key down Escape' '10 end'
    replay demo.rps
    expect_json '.iterations <= 5'
}

test_the_arrow_keys_steer_instead_of_the_script_when_asked() {
    play 'set part walk' 'set steer 1' '5 expect walk.speed == 0' '6 key down Down' \
        '9 expect walk.speed < 0'
}

test_a_track_that_appears_changes_or_goes_is_changed_data() {
    echo '0 start knot' >a.timeline
    printf '\0\0\0\0' >sync_knot-3Aspin.track
    script 'game a.timeline' '2 end'
    "$REPRISE" build demo.rps -o a.rpr

    printf '\1\0\0\0\0\0\0\0\0\0\0\100\0' >sync_knot-3Azoom.track
    replay a.rpr
    expect_status 3
    expect_error 'sync_knot-3Azoom.track: the game data has changed'
    replay a.rpr --allow-changed-data
    expect_json .first_divergence.channels '["screen"]'

    rm sync_knot-3Azoom.track
    replay a.rpr
    expect_json .result match
    rm sync_knot-3Aspin.track
    replay a.rpr
    expect_error 'sync_knot-3Aspin.track: the game data has changed'
}

test_a_bad_file_is_named() {
    local file
    for file in a.timeline walk.keys sync_knot-3Azoom.track; do
        echo '0 start knot' >a.timeline
        : >walk.keys
        echo 'nonsense' >$file
        run "$REPRISE" run demo --disable-display --game a.timeline
        expect_status 3
        expect_error "/$file:"
    done
}

test_the_files_of_the_show_play_as_the_compiled_in_ones_do() {
    replay "$SHOW" --iterations 60 --game "$SOURCE_DIR/engines/demo/show/show.timeline"
    expect_json .result match
}

run_tests "$@"
