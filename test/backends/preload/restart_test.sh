#!/usr/bin/env bash
# A game that replaces itself by exec. Its arguments are at the top of restarter.c.
# shellcheck source=test/backends/preload/lib.sh
. "$(dirname "$0")/lib.sh"

# launcher LINE...
launcher() {
    printf '%s\n' '#!/bin/sh' "$@" >launcher
    chmod +x launcher
}

# diverges_at ITERATION ARGUMENT...
diverges_at() {
    play a.rpr --json -- "$RESTARTER" "${@:2}"
    expect_json '[.result, .first_divergence.iteration]' "[\"diverged\",$1]"
}

test_each_function_of_the_family_goes_on_in_the_same_recording() {
    local function
    for function in execv execvp execve execvpe execveat fexecve execl execlp execle; do
        records_whole 7 "$RESTARTER" frames=3 $function=self show=again frames=4
        expect_shown again
        expect_json .warnings '[]'
    done
}

test_both_sides_of_a_restart_are_checked() {
    records_whole 7 "$RESTARTER" frames=3 execv=self frames=4
    diverges_at 1 frames=1 show=x frames=2 execv=self frames=4
    diverges_at 5 frames=3 execv=self frames=2 show=x frames=2
    diverges_at 2 frames=3 execv=/bin/true
}

test_a_game_may_restart_before_its_first_frame_after_its_last_and_many_times() {
    records_whole 6 "$RESTARTER" size=8 execv=self frames=2 execv=self frames=2 execv=self \
        execv=self frames=2 execv=self size=8
}

test_a_restart_through_a_launcher_works_however_that_starts_the_game() {
    local line
    # shellcheck disable=SC2016 # for the launcher
    for line in 'exec "$RESTARTER" "$@"' '"$RESTARTER" "$@"; true' '"$RESTARTER" "$@" &'; do
        launcher 'date >/dev/null' "$line"
        records_whole 9 ./launcher frames=3 execv=./launcher frames=3 execv=./launcher frames=3
        expect_json .warnings '[]'
    done
}

test_only_the_first_game_of_that_launcher_goes_on() {
    # shellcheck disable=SC2016 # for the launcher
    launcher '"$RESTARTER" frames=2' '"$RESTARTER" frames=5'
    records_whole 5 "$RESTARTER" frames=3 execv=./launcher
    expect_json '.warnings | any(test("more than one game"))'
}

test_the_iteration_goes_on_with_its_input_delay_and_sound() {
    printf '%s\n' 'reprise 1' 'program restarter' '1 key down A' '1@20ms key down B' \
        '1@45ms key down C' '3 key down D' '4 end' >a.rps
    local before=(sound frames=1 wait=25) after=(execv=self wait=25 frames=9)
    run "$REPRISE" build a.rps -o a.rpr -- "$RESTARTER" "${before[@]}" "${after[@]}"
    expect_shown 'key A' 'key B' 'key C' 'key D'
    expect_equal 4 "$("$REPRISE" dump a.rpr | grep -c 'key down')"
    expect_match a.rpr -- "$RESTARTER" "${before[@]}" "${after[@]}"
    diverges_at 1 sound frames=1 show=x wait=25 "${after[@]}"
    expect_json .first_divergence.channels '["audio"]'
    diverges_at 1 "${before[@]}" wait=1 "${after[@]}"
    expect_json '.first_divergence.channels | index("delay") != null'
}

test_libcs_clocks_and_entropy_go_on_while_sdls_ticks_start_again() {
    printf '%s\n' 'reprise 1' 'program restarter' '9 end' >a.rps
    run "$REPRISE" build a.rps -o a.rpr -- "$RESTARTER" frames=3 facts execv=self facts frames=2 facts \
        frames=9
    expect_equal $'30 30\n0 30\n20 50' "$(shown | cut -d' ' -f2,4)"
    expect_equal 1 "$(shown | cut -d' ' -f6 | sort -u | wc -l)"
    expect_equal 3 "$(shown | cut -d' ' -f8 | sort -u | wc -l)"
}

test_the_games_variables_go_along_beside_the_preload_and_the_time_zone() {
    records_whole 4 "$RESTARTER" frames=2 set=LC_ALL=C execv=self get=LC_ALL execve=self get=LC_ALL \
        get=TZ frames=2
    expect_shown C unset UTC0
    records_whole 4 "$RESTARTER" frames=2 set=LD_PRELOAD=libm.so.6 execv=self get=LD_PRELOAD frames=2
    [[ $(shown) == libm.so.6:*libreprise-preload.so ]]
}

test_the_home_lasts_and_is_stored_as_it_first_was() {
    mkdir seed
    echo a >seed/save
    local game=("$RESTARTER" frames=1 file=save execv=self frames=1 file=save frames=1)
    record a.rpr --home seed -- "${game[@]}"
    expect_match a.rpr -- "${game[@]}"
    expect_shown 'file a' 'file b'
    expect_equal 1 "$("$REPRISE" dump a.rpr | grep -cw save\ )"
}

test_an_exec_that_fails_changes_nothing() {
    records_whole 5 "$RESTARTER" frames=2 execv=./absent frames=3
    expect_shown 'execv: No such file or directory'
    expect_match a.rpr -- "$RESTARTER" frames=2 'show=execv: No such file or directory' frames=3
    records_whole 5 "$RESTARTER" frames=2 execvp=absent execv=self frames=3
}

test_a_program_that_is_no_game_ends_the_run_as_a_quit() {
    records_whole 4 "$RESTARTER" frames=3 wait=5 execv=/bin/true
    record b.rpr -- "$RESTARTER" frames=3 execv=/bin/true
    expect_error 'replaced itself with a program that has not called SDL2'
    is_tidy
}

test_the_recording_is_whole_where_that_program_is_interrupted() {
    launcher 'touch waiting' 'exec sleep 600'
    start "$REPRISE" record --disable-display -o a.rpr -- "$RESTARTER" frames=3 execv=./launcher
    wait_for test -e waiting
    kill "$pid"
    finish
    run "$REPRISE" info a.rpr --json
    expect_json '[.complete, .iterations]' '[true,3]'
}

test_a_crash_after_a_restart_is_recorded() {
    record a.rpr -- "$RESTARTER" frames=3 execv=self frames=2 leave=crash
    run "$REPRISE" info a.rpr --json
    expect_json '[.complete, .end, .iterations]' '[true,"fault",6]'
    expect_match a.rpr -- "$RESTARTER" frames=3 execv=self frames=9
}

test_such_a_recording_can_be_updated_and_exported() {
    local game=("$RESTARTER" renderer frames=3 execv=self size=16 renderer show=x frames=4)
    records_whole 7 "$RESTARTER" renderer frames=3 execv=self size=16 renderer frames=4
    "$REPRISE" dump a.rpr | grep ^pin | sort >pins
    grep -q 'restart 1: ' pins
    "$REPRISE" update a.rpr -- "${game[@]}"
    expect_match a.rpr -- "${game[@]}"
    "$REPRISE" dump a.rpr | grep ^pin | sort | diff pins -
    run "$REPRISE" export a.rpr --at 5 -o a.png --json -- "${game[@]}"
    expect_json .output.width 16
    need ffmpeg
    run "$REPRISE" export a.rpr -o a.avi --json -- "${game[@]}"
    expect_json '[.result, .output.width]' '["match",32]'
}

test_a_long_replay_restarts_in_a_later_block() {
    printf '%s\n' 'reprise 1' 'program restarter' '2500 key down A' '3000 end' >a.rps
    local game=("$RESTARTER" frames=1024 execv=self frames=1100 execv=self frames=9999)
    "$REPRISE" build a.rps -o a.rpr -- "${game[@]}"
    expect_match a.rpr -- "${game[@]}"
    expect_shown 'key A'
    expect_json .iterations 3000
}

test_a_take_over_goes_on_live_after_a_restart() {
    local game=("$RESTARTER" frames=4 execv=self frames=4)
    record a.rpr --iterations 2 -- "${game[@]}"
    "$REPRISE" play a.rpr --take-over -o b.rpr --disable-display -- "${game[@]}"
    expect_match b.rpr -- "${game[@]}"
    expect_json .iterations 8
}

run_tests "$@"
