#!/usr/bin/env bash
# The path hook: a program that opens its saves and settings with fopen().
# shellcheck source=test/recorder/program/walker.sh
. "$(dirname "$0")/walker.sh"

reads() {
    sed -n 's/^read //p' "$stdout" | xargs
}

test_files_that_are_read_written_appended_to_or_absent_replay_without_the_users() {
    local deeds=('1:read=old' '1:read=new' '2:append=old' '2:append=new' '3:read=./old' '3:read=new'
        '4:write=old' '5:read=old' '6:quit')
    local expected='before (absent) before<a> <a> <w>'
    printf before >old
    record_walk "${deeds[@]}"
    expect_equal "$expected" "$(reads)"
    expect_equal '<w> <a>' "$(<old) $(<new)"

    printf mine | tee old >new
    replay_walk "${deeds[@]}"
    expect_status 0
    expect_equal "$expected" "$(reads)"
    expect_equal 'mine mine' "$(<old) $(<new)"
    expect_equal '' "$(ls -A "$TMPDIR")"
}

test_an_empty_file_is_not_an_absent_one() {
    touch empty
    record_walk 0:read=empty 1:quit
    rm empty
    replay_walk 0:read=empty 1:quit
    expect_output "read ''"
}

test_another_users_paths_find_the_same_files() {
    mkdir -p "$HOME/saves" alice/a alice/b
    printf 1 >"$HOME/saves/slot"
    printf 22 >alice/a/game.cfg
    printf 333 >alice/b/game.cfg
    record_walk "0:read=$HOME/saves/slot" "0:read=$PWD/alice/a/game.cfg" \
        "0:read=$PWD/alice/b/game.cfg" 1:quit
    HOME=/bob replay_walk 0:read=/bob/saves/slot 0:read=/bob2/a/game.cfg 0:read=/bob2/b/game.cfg 1:quit
    expect_status 0
    expect_equal '1 22 333' "$(reads)"
    run "$REPRISE" info a.rpr
    expect_output saves/slot
}

test_home_moves_the_files() {
    mkdir other
    printf there >other/game.cfg
    printf here >"$HOME/game.cfg"
    run "$REPRISE" record -o a.rpr --home other -- "$WALKER" "0:read=$HOME/game.cfg" \
        "1:write=$HOME/saves/slot" 2:quit
    expect_error "read 'there'"
    expect_equal '<w>' "$(<other/saves/slot)"
    [[ ! -e $HOME/saves ]]
}

test_the_scratch_folder_goes_however_a_playback_ends() {
    record_walk 0:write=save 3:quit
    for ending in exit crash fatal; do
        replay_walk 0:write=save "1:$ending"
        expect_equal '' "$(ls -A "$TMPDIR")"
    done
}

test_the_scratch_folder_goes_after_the_program_was_killed() {
    record_walk 0:write=save 3:quit
    expect_result crashed 0:write=save 1:die
    expect_equal '' "$(ls -A "$TMPDIR")"
}

test_building_a_script_again_keeps_its_files() {
    printf before >old
    record_walk 0:read=old 1:quit
    rm old
    "$REPRISE" dump a.rpr -o a.rps
    "$REPRISE" build a.rps -o a.rpr --force -- "$WALKER" 0:read=old 1:quit
    replay_walk 0:read=old 1:quit
    expect_output "read 'before'"
}

run_tests "$@"
