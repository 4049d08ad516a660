#!/usr/bin/env bash
# The adventure as a player meets it, through scripts.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../../support/lib.sh"

readonly WALKTHROUGH=$SOURCE_DIR/engines/adventure/recordings/walkthrough

# click WHEN X Y [BUTTON], press WHEN KEY: print the lines of a script.
click() {
    printf '%s\n' "$1 mouse move $2 $3" "+0 mouse down ${4-left}" "+0 mouse up ${4-left}"
}

press() {
    printf '%s\n' "$1 key down $2" "+0 key up $2"
}

# Plays the lines on standard input, whose expectations must hold.
play() {
    printf 'reprise 1\nengine adventure\n%s\n' "$(cat)" >game.rps
    run "$REPRISE" play game.rps --fast --disable-display --json
    expect_json .result match
}

test_the_bundled_recording_matches() {
    run "$REPRISE" play "$WALKTHROUGH.rpr" --fast --disable-display --json
    expect_status 0
    expect_json .result match
}

test_the_bundled_script_reaches_the_ending() {
    run "$REPRISE" play "$WALKTHROUGH.rps" --fast --disable-display --json
    expect_json .result match
}

test_the_bundled_recording_matches_after_a_seek() {
    local from
    for from in 200 380 800; do
        run "$REPRISE" play "$WALKTHROUGH.rpr" --fast --disable-display --json --from $from
        expect_json .result match
    done
}

test_the_bundled_recording_notices_another_walking_speed() {
    run "$REPRISE" play "$WALKTHROUGH.rpr" --fast --disable-display --json --set walk-speed=3
    expect_status 1
    expect_json '.first_divergence.channels | contains(["state", "screen"])'
}

test_after_escape_a_click_walks_to_the_nearest_floor() {
    play <<END
$(press 0 Escape)
0 expect room == 0
0 expect player.x == 48
$(click 1 120 88)
20 expect player.x == 120
20 expect player.y == 138
END
}

test_the_intro_ignores_clicks_and_then_waits_at_the_title_for_one() {
    play <<END
$(click 10 100 150)
$(click 300 100 150)
329 expect player.x == 48
$(click 330 100 150)
350 expect player.x == 100
END
}

test_the_walking_speed_is_a_setting() {
    play <<END
set walk-speed 5
$(press 0 Escape)
$(click 1 198 150)
4 expect player.x == 108
END
}

test_a_pause_stops_the_world_until_it_ends() {
    play <<END
$(press 0 Escape)
$(click 1 108 150)
2 expect player.x == 60
$(press 3 Space)
50 expect player.x == 60
$(press 51 Space)
70 expect player.x == 108
END
}

test_the_crab_goes_where_the_seed_sends_it() {
    play <<END
seed 1
$(press 0 Escape)
0 expect crab.goal_x == 300
END
    play <<END
seed 2
$(press 0 Escape)
0 expect crab.goal_x != 300
30 expect crab.x != 270
END
}

test_the_lighthouse_is_locked_without_the_key() {
    play <<END
set walk-speed 20
$(press 0 Escape)
$(click 1 305 120)
$(click 40 245 110)
80 expect room == 2
80 expect player.x == 238
END
}

test_a_right_click_puts_an_item_away() {
    play <<END
$(press 0 Escape)
$(click 1 168 120)
$(click 30 18 186)
30 expect held == 0
$(click 31 100 150 right)
31 expect held == -1
31 expect has.herring == true
END
}

test_a_game_is_saved_under_a_typed_name_and_loaded_again() {
    play <<END
$(press 0 Escape)
$(click 1 100 150)
$(press 20 F5)
22 text "héllo é"
$(press 23 Backspace)
$(press 24 Backspace)
$(press 25 Return)
$(click 30 20 150)
$(press 50 F5)
$(press 52 Return)
55 expect player.x == 20
55 expect save_name == "Harbour"
$(press 60 F7)
$(press 62 Up)
$(press 63 Return)
65 expect player.x == 100
65 expect save_name == "héllo"
END
}

test_a_long_name_is_cut_between_characters() {
    play <<END
$(press 0 Escape)
$(press 1 F5)
2 text "$(printf 'í%.0s' {1..15})"
3 text "$(printf 'í%.0s' {1..15})"
4 text "$(printf 'í%.0s' {1..15})"
5 expect typed == "$(printf 'í%.0s' {1..31})"
END
}

test_an_empty_slot_loads_nothing_and_escape_closes_the_box() {
    play <<END
$(press 0 Escape)
$(press 1 F7)
$(press 3 Return)
4 expect overlay == 3
$(press 5 Escape)
6 expect overlay == 0
END
}

run_tests "$@"
