#!/usr/bin/env bash
# The city as a player meets it, and its recordings.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../../support/lib.sh"

readonly RECORDINGS=$SOURCE_DIR/engines/city/recordings

press() {
    printf '%s\n' "$1 key down $2" "+0 key up $2"
}

write_script() {
    printf 'reprise 1\nengine city\n%s\n' "$(cat)" >game.rps
}

# replays FILE [FLAG...]
replays() {
    run "$REPRISE" play "$@" --fast --disable-display --json
    expect_json .result match
}

play() {
    write_script
    replays game.rps
}

test_the_bundled_script_completes_both_missions() {
    grep -q 'expect mission.completed == 2' "$RECORDINGS/missions.rps"
    replays "$RECORDINGS/missions.rps"
}

test_the_bundled_recording_matches_also_after_a_seek_into_either_mission() {
    replays "$RECORDINGS/missions.rpr"
    replays "$RECORDINGS/missions.rpr" --from 1000
    replays "$RECORDINGS/missions.rpr" --from 2000
}

test_the_bundled_recording_notices_one_actor_less() {
    run "$REPRISE" play "$RECORDINGS/missions.rpr" --fast --disable-display --json \
        --set population=499 --iterations 5
    expect_status 1
    expect_json '.first_divergence.channels | contains(["state", "random"])'
}

test_the_first_mission_can_be_won_in_another_city() {
    "$BUILD_DIR/test/engines/city/autopilot" 99 1 >game.rps
    grep -q 'expect mission.completed == 1' game.rps
}

test_the_menu_stops_game_time() {
    play <<END
$(press 0 Escape)
$(press 10 Escape)
10 expect paused == 1
10 expect time_us == 150003
$(press 50 Down)
60 expect menu_choice == 1
60 expect time_us == 150003
$(press 61 P)
61 expect time_us == 166670
END
}

test_the_menu_quits() {
    printf '%s\n' "$(press 0 Escape)" "$(press 5 P)" "$(press 6 Up)" "$(press 7 Return)" '99 end' |
        write_script
    run "$REPRISE" play game.rps --fast --disable-display --json
    expect_json '.iterations' 8
}

test_a_rebound_key_takes_the_place_of_the_usual_one() {
    play <<END
set key-right d
$(press 0 Return)
1 key down Right
30 expect player.x == $((1720 << 16))
31 key down D
60 expect player.x > $((1740 << 16))
END
}

test_conflicting_and_unknown_keys_are_reported() {
    run "$REPRISE" run city --disable-display --iterations 1 --set key-left=space
    expect_status 2
    expect_error 'the settings key-left and key-action conflict: both are Space'
    run "$REPRISE" run city --disable-display --iterations 1 --set key-up=Upp
    expect_status 2
    expect_error "the setting key-up is 'Upp'"
}

test_loading_returns_to_the_moment_of_saving() {
    play <<END
set population 1
$(press 0 Escape)
1 key down Right
62 key up Right
$(press 63 F5)
$(press 70 Return)
71 expect player.car == 1
72 expect mission.objective == "Parcels to deliver: 3"
$(press 80 F7)
80 expect player.car == -1
80 expect mission.objective == "Get into the van"
$(press 90 Return)
92 expect mission.objective == "Parcels to deliver: 3"
END
    [[ -z $(find "$HOME" . -name '*.sav') ]] || fail "the playback wrote a save"
}

# Only a live run writes a save.
make_save() {
    start_display
    start "$REPRISE" run city --home saves --set population=7
    focus_window
    wait_for save_is_made
    close_window
    finish
}

save_is_made() {
    xdotool key space F5
    test -e saves/city.sav
}

test_a_recording_that_starts_from_a_save_needs_none_and_touches_none() {
    make_save
    write_script <<END
seed 77
$(press 3 F7)
4 expect started == 1
4 expect actors.count < 20
$(press 20 F5)
END
    cp saves/city.sav before.sav
    "$REPRISE" build game.rps -o game.rpr --home saves
    replays game.rpr --home saves
    cmp before.sav saves/city.sav
    replays game.rpr --home nowhere
    [[ ! -e nowhere ]]

    echo 'wait' >other.mission
    printf '%s\n' 'game other.mission' "$(press 3 F7)" '4 expect started == 0' \
        '4 expect mission.message == "The save is damaged, or of another mission."' | write_script
    replays game.rps --home saves
}

# The longest time from one frame to the next that a recording's dump shows, in milliseconds.
longest_lag_ms() {
    "$REPRISE" dump "$1" 2>/dev/null | sed -nE 's/.* lag ([0-9]+).*/\1/p' | sort -n | tail -n 1
}

test_a_recording_with_uneven_frames_replays_exactly() {
    local lag frame=0
    {
        printf '%s\n' "$(press 0 Escape)" '1 key down Right'
        for lag in 3 200 1 47 120 9 195 16 2 88; do
            echo "$((frame += 7)) lag ${lag}ms"
        done
    } | write_script
    "$REPRISE" build game.rps -o game.rpr --set frame-rate=200
    expect_equal 200 "$(longest_lag_ms game.rpr)"
    replays game.rpr
    run "$REPRISE" play game.rpr --disable-display --json
    expect_json .result match
}

run_tests "$@"
