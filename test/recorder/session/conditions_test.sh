#!/usr/bin/env bash
# Nothing of the machine or its user leaks into a replay.
# shellcheck source=test/support/probe.sh
. "$(dirname "$0")/../../support/probe.sh"

write_settings() {
    mkdir -p "$XDG_CONFIG_HOME/reprise"
    printf '%b' "$1" >"$XDG_CONFIG_HOME/reprise/settings.ini"
}

record_briefly() {
    run "$REPRISE" record probe --plugin "$PROBE" --disable-display --iterations 3 --force -o "$@"
}

test_the_users_settings_travel_in_the_recording() {
    write_settings '\xef\xbb\xbf[other]\r\nstep = 9\r\n\r\n[Probe] \r\nmood=calm\r\n\tSTEP = 7 ; fast'
    record_briefly a.rpr
    write_settings '[probe]\nstep = nonsense\n'
    replay a.rpr
    expect_result match 0
    run "$REPRISE" dump a.rpr
    expect_output 'STEP 7'
}

test_a_broken_settings_file_is_named_with_its_line() {
    write_settings '[probe]\nstep 7\n'
    record_briefly a.rpr
    expect_status 3
    expect_error 'settings.ini:2:'
}

test_locale_and_time_zone_change_nothing() {
    TZ=Asia/Tokyo record_briefly a.rpr
    TZ=America/Lima LC_ALL=POSIX replay a.rpr
    expect_result match 0
}

test_saving_and_loading_replay_and_touch_no_file() {
    probe_recording a.rpr '1 key down Return' '2 key down S' '3 key down Return' '4 key down L' \
        '4 expect score == 1'
    replay a.rpr
    expect_result match 0
    expect_equal '' "$(find "$HOME" . -name '*.sav')"
}

test_the_users_own_save_changes_nothing_and_one_that_was_read_travels() {
    probe_recording absent.rpr '1 key down L' '1 expect score == 0'
    mkdir saves
    PROBE_CHANGE=autosave record_briefly other.rpr --home saves
    replay absent.rpr --home saves
    expect_result match 0

    probe_script load.rps '1 key down L' '1 expect score == 42'
    "$REPRISE" build load.rps -o load.rpr --plugin "$PROBE" --home saves
    rm -r saves
    replay load.rpr
    expect_result match 0
}

test_changed_game_data_is_named_and_refused_unless_allowed() {
    echo 'a one' >data.bin
    record_briefly a.rpr --game data.bin
    echo 'a two' >data.bin
    replay a.rpr
    expect_result error 3
    expect_error 'data.bin: the game data has changed'
    replay a.rpr --allow-changed-data
    expect_result match 0
    rm data.bin
    replay a.rpr --allow-changed-data
    expect_result error 3
    expect_error 'game data is missing'
}

test_game_data_that_never_ends_is_refused_at_once() {
    mkfifo pipe
    local game
    for game in /dev/zero pipe; do
        probe_script a.rps "game $game" '1 end'
        replay a.rps
        expect_result error 3
        expect_error 'not a plain file'
    done
}

test_a_recording_finds_game_data_that_has_moved_with_it() {
    mkdir here
    echo data >here/data.bin
    record_briefly here/a.rpr --game here/data.bin
    mv here there
    replay there/a.rpr
    expect_result match 0
}

test_a_recording_finds_its_game_data_in_another_checkout() {
    mkdir -p project/roms project/tests/deep
    echo data >project/roms/data.bin
    echo namesake >project/tests/deep/data.bin
    record_briefly project/tests/deep/a.rpr --game project/roms/data.bin
    mv project checkout
    cd checkout/tests
    replay deep/a.rpr
    expect_result match 0
}

test_a_script_does_not_take_a_namesake_for_its_missing_game_data() {
    mkdir scripts
    echo namesake >data.bin
    probe_script scripts/a.rps 'game data.bin' '5 end'
    replay scripts/a.rps
    expect_result error 3
    expect_error scripts/data.bin
}

test_real_time_fast_and_loaded_playback_agree_with_a_recording_that_lagged() {
    PROBE_CHANGE=slow record_probe a.rpr --iterations 25
    finish
    run "$REPRISE" dump a.rpr
    expect_output ' lag '
    replay a.rpr
    expect_result match 0
    start sh -c 'while :; do :; done'
    run "$REPRISE" play a.rpr --plugin "$PROBE" --disable-display
    expect_status 0
}

test_suspending_the_process_makes_no_jump_in_the_games_clock() {
    record_probe a.rpr
    wait_for has_iterations a.rpr 1
    kill -STOP "$pid"
    sleep 1
    kill -CONT "$pid"
    kill -TERM "$pid"
    finish
    expect_status 0
    run "$REPRISE" dump a.rpr
    expect_equal 0 "$(grep -c 'lag 250' "$stdout")"
}

test_seeking_and_playing_on_equals_playing_from_the_start() {
    probe_recording a.rpr '1 key down Return' '2 key down S' '3 key down Return' \
        '249@15ms key down B' '600 key down L' '600 expect score == 1' '600 expect held == 4' '700 end'
    local from
    for from in 1 249 250 251 599 699; do
        replay a.rpr --from $from
        expect_result match 0
    done
    # Only a run that skipped iteration 5 gets past this.
    PROBE_FAULT=crash@5 replay a.rpr --from 500
    expect_result match 0
    PROBE_FAULT=pixel@650 replay a.rpr --from 500
    expect_json .first_divergence.iteration 650
}

test_seeking_plays_from_the_start_where_the_keyframe_lacks_a_field() {
    probe_recording a.rpr '300 end'
    PROBE_CHANGE=new-field PROBE_FAULT=pixel@5 replay a.rpr --from 280
    expect_json .first_divergence.iteration 5
}

test_the_same_script_builds_to_the_same_bytes() {
    probe_recording a.rpr '1 key down Return' '300 end'
    mkdir elsewhere
    (cd elsewhere && TZ=Asia/Tokyo MALLOC_PERTURB_=165 probe_recording b.rpr '1 key down Return' '300 end')
    cmp a.rpr elsewhere/b.rpr
}

test_an_engine_of_the_vm_can_use_the_mode_and_paths_of_its_own() {
    export PROBE_CHANGE=visits
    printf xx >visits
    run "$REPRISE" record probe --plugin "$PROBE" --disable-display --iterations 3 -o a.rpr
    expect_status 0
    expect_error 'probe: mode 10'
    "$REPRISE" edit a.rpr --expect '0 data == 3'
    replay a.rpr
    expect_result match 0
    expect_equal 'xxx ' "$(<visits) $(ls -A "$TMPDIR")"
    PROBE_FAULT=hang@1 replay a.rpr --timeout 1
    expect_result timeout 1
    wait_for is_tidy
}

test_an_error_does_not_quote_a_file_that_only_the_recording_names() {
    echo 'hunter2 is the password' >secret
    ln -s secret link.mission
    local engine game
    for engine in city demo; do
        for game in secret "$PWD/secret" link.mission; do
            printf '%s\n' 'reprise 1' "engine $engine" "game \"$game\"" '3 end' >a.rps
            run "$REPRISE" test a.rps --json
            expect_status 3
            expect_json '.[0].message | test(":1: .*--game") and (test("hunter2") | not)'
        done
    done
    run "$REPRISE" test a.rps --game secret
    expect_output hunter2
}

run_tests "$@"
