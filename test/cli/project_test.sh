#!/usr/bin/env bash
# The commands in a project whose game is a program.
# shellcheck source=test/backends/preload/lib.sh
. "$(dirname "$0")/../backends/preload/lib.sh"

# project [ARGUMENT...]: of the game.
project() {
    mkdir build src
    ln -s "$BUILD_DIR/test/cli/counter" build/game
    echo A >data
    "$REPRISE" init -- build/game "$@"
    echo 'disable-display = true' >>reprise.ini
}

test_record_and_test_are_whole_commands_in_any_folder() {
    project '{args}'
    run "$REPRISE" record boss-fight
    expect_output 'in tests/boss-fight.rpr'
    expect_equal 'To verify it: reprise test tests/boss-fight.rpr' "$(tail -n 1 "$stdout")"
    cd src
    "$REPRISE" record
    [[ -e ../tests/recording-001.rpr ]]
    run "$REPRISE" test --json --junit here.xml
    expect_json '[.[].result]' '["match","match"]'
    [[ -e here.xml ]]
    echo B >../data
    run "$REPRISE" test boss-fight --json
    expect_json '[.[].result]' '["diverged"]'
    "$REPRISE" update
    "$REPRISE" test ../tests
}

test_any_program_runs_in_the_directory_that_the_file_names() {
    project '{args}'
    mv data src
    echo 'directory = src' >>reprise.ini
    "$REPRISE" record boss
    (cd build && "$REPRISE" test --junit here.xml && "$REPRISE" test boss -- ./game '{args}')
    [[ -e tests/boss.rpr && -e build/here.xml ]]
    echo B >src/data
    run "$REPRISE" test --json
    expect_json '[.[].result]' '["diverged"]'
    rm -r src
    run "$REPRISE" test
    expect_error "reprise.ini: its directory $PWD/src: cannot enter the folder"
}

test_every_command_takes_a_name() {
    project '{args}'
    cd src
    "$REPRISE" record boss
    "$REPRISE" play boss --fast
    "$REPRISE" audit boss
    "$REPRISE" export boss -o boss.png --at 0:00.05
    "$REPRISE" explore boss -o found --iterations 5
    BUG=crash "$REPRISE" minimize boss -o small.rpr
    "$REPRISE" dump boss -o ../tests/again.rps
    "$REPRISE" build again
    [[ -e boss.png && -d found && -e small.rpr ]]
    run "$REPRISE" list --json
    expect_json '[.[].file | sub(".*/"; "")]' '["again.rpr","again.rps","boss.rpr"]'
    run "$REPRISE" build again
    expect_error 'again.rpr exists; --force replaces it'
    run "$REPRISE" record boss
    expect_error '--force'
    run "$REPRISE" info bos
    expect_status 3
    expect_error 'tests/bos.rpr'
}

test_a_replay_gets_the_recorded_arguments_and_the_fixed_ones_once() {
    project --before '{args}' --after
    run "$REPRISE" record a --args "--level 'the end'"
    expect_shown --before --level 'the end' --after
    run "$REPRISE" play a --fast
    expect_shown --before --level 'the end' --after
    "$REPRISE" record b
    "$REPRISE" test
    "$REPRISE" test tests -- build/game '{args}'

    sed -i 's|= build/game|= env A=1 build/game|' reprise.ini
    "$REPRISE" test

    sed -i 's|--before|--other|; s|--after|--last|' reprise.ini
    "$REPRISE" build a -o c.rpr
    sed -i 's|--other|--third|' reprise.ini
    for name in a c.rpr; do
        run "$REPRISE" play $name --fast
        expect_shown --third --level 'the end' --last
    done
}

test_the_key_iterations_cuts_no_replay_short() {
    project
    "$REPRISE" record long
    echo 'iterations = 3' >>reprise.ini
    "$REPRISE" record tests/short
    run "$REPRISE" test --json
    expect_json '[.[] | [.file, .iterations]]' '[["tests/long.rpr",12],["tests/short.rpr",3]]'
}

test_a_recording_that_test_would_pass_over_is_refused() {
    project
    for name in world/ .boss world/.boss; do
        run "$REPRISE" record $name
        expect_status 2
    done
    run "$REPRISE" record boss -- --level 9
    expect_error '--args gives arguments'
}

test_arguments_without_a_place_are_refused() {
    project
    run "$REPRISE" record a --args 1
    expect_status 2
    expect_error 'reprise.ini: its command has no {args}'
    run "$REPRISE" record a --args 1 -- build/game
    expect_status 2
}

test_a_program_on_the_command_line_runs_where_it_was_named() {
    project --not-these
    cd build
    run "$REPRISE" record -o a.rpr -- ./game x
    expect_shown x
    "$REPRISE" test a.rpr -- ./game '{args}'
    cd ..
    run "$REPRISE" test build/a.rpr -- build/game '{args}'
    expect_status 1
}

test_engines_and_their_recordings_still_work() {
    project
    printf '%s\n' 'watch = frame' 'threads = turns' >>reprise.ini
    "$REPRISE" record adventure --iterations 2 -o a.rpr
    "$REPRISE" --record-mode=record adventure --iterations 2
    [[ -e $XDG_DATA_HOME/reprise/recordings/adventure-001.rpr ]]
    run "$REPRISE" test a.rpr --json
    expect_json '[.[].result]' '["match"]'
}

test_a_bare_program_is_the_projects_own_and_may_be_in_quotes() {
    ln -s "$BUILD_DIR/test/cli/counter" game
    printf '%s\n' '[project]' "command = \"game 'a b'\"" >reprise.ini
    run "$REPRISE" run --disable-display
    expect_status 0
    expect_shown 'a b'
}

run_tests "$@"
