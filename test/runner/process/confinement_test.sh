#!/usr/bin/env bash
# A recording that carries files can do no harm, and a killed Reprise leaves nothing behind. The
# shell commands here stand for what a file in the home would run.
# shellcheck disable=SC2016 # for those shells
# shellcheck source=test/backends/preload/lib.sh
. "$(dirname "$0")/../../backends/preload/lib.sh"

readonly TOOL=$BUILD_DIR/test/runner/process/sandbox-tool
readonly WALKER=$BUILD_DIR/test/recorder/program/walker
export TROUBLED=$BUILD_DIR/test/backends/preload/troubled

carry_a_file() {
    (($("$TOOL" version) >= 4)) || skip 'the kernel cannot confine'
    script 'save .profile "echo carried >>$TARGET"' '4 end'
    mkdir outside
    export TARGET=$PWD/outside/file
    echo precious >"$TARGET"
}

# launch COMMANDS FLAG...: replays a.rps with a launcher that runs the commands first.
launch() {
    play a.rps --json "${@:2}" -- bash -c "$1; exec \"\$GAME\" clocks"
    expect_status 0
}

test_a_file_in_the_home_cannot_write_outside_it_and_the_warning_names_the_flag() {
    carry_a_file
    launch '. ~/.profile'
    expect_equal precious "$(<"$TARGET")"
    expect_json '.warnings | any(test("may not write .*/outside/file.*--allow-write"))'
    expect_error '--allow-write'
}

test_nor_can_it_make_remove_move_link_or_empty_a_file_there() {
    carry_a_file
    launch 'touch outside/new; mkdir outside/folder; ln -s x outside/link; mkfifo outside/pipe
        ln "$TARGET" ~/hard && echo x >~/hard; ln -s "$TARGET" ~/soft && echo x >~/soft
        truncate -s 0 "$TARGET"; mv "$TARGET" ~/moved; rm -f "$TARGET"'
    expect_equal 'file precious' "$(ls -A outside) $(<"$TARGET")"
}

test_it_may_use_its_home_its_temporary_files_and_its_output() {
    carry_a_file
    launch 'set -e; mkdir ~/a; echo kept >~/b; mv ~/b ~/a/b; rm "$(mktemp)"; echo x >/dev/null
        echo said >>/dev/stderr' --keep-home kept
    expect_json .warnings '[]'
    expect_equal 'kept ' "$(<kept/a/b) $(ls -A "$TMPDIR")"
}

test_allow_write_opens_a_folder_that_exists() {
    carry_a_file
    launch '. ~/.profile' --allow-write outside
    expect_equal 'precious carried' "$(xargs <"$TARGET")"
    play a.rps --allow-write missing -- "$GAME" clocks
    expect_status 2
    expect_error 'missing: there is no such folder'
}

test_explore_is_confined_by_a_start_that_carries_files_and_takes_allow_write() {
    carry_a_file
    local game=(bash -c '. ~/.profile; exec "$GAME" clocks')
    "$REPRISE" build a.rps -o a.rpr -- "${game[@]}"
    "$REPRISE" explore a.rpr -o found --iterations 20 -- "${game[@]}"
    expect_equal precious "$(<"$TARGET")"
    "$REPRISE" explore a.rpr -o found --iterations 20 --allow-write outside -- "${game[@]}"
    expect_equal carried "$(tail -1 "$TARGET")"
}

test_it_opens_no_tcp_connection() {
    carry_a_file
    start "$TOOL" listen
    wait_for test -s "$scratch/$pid.out"
    local port
    port=$(head -1 "$scratch/$pid.out")
    launch "(: </dev/tcp/127.0.0.1/$port) && echo connected"
    expect_json '.warnings | any(test("no TCP connection"))'
    [[ $(<"$stderr") != *connected* ]]

    script '4 end'
    launch "(: </dev/tcp/127.0.0.1/$port) && echo connected"
    expect_error connected
}

test_a_replay_without_files_is_not_confined() {
    script '4 end'
    launch 'echo counted >coverage'
    expect_equal counted "$(<coverage)"
}

test_every_command_confines_and_still_writes_its_own_files() {
    carry_a_file
    local game=(bash -c '. ~/.profile; exec "$GAME" "$0"')
    "$REPRISE" build a.rps -o a.rpr -- "${game[@]}" clocks
    "$REPRISE" test a.rpr --report report -- "${game[@]}" clocks
    "$REPRISE" update a.rpr -- "${game[@]}" starts
    "$REPRISE" export a.rpr --at 1 -o a.png -- "${game[@]}" starts
    "$REPRISE" audit a.rpr -- "${game[@]}" starts
    "$REPRISE" play a.rpr --disable-display --from 2 --take-over -o b.rpr -- "${game[@]}" starts
    expect_match b.rpr -- "${game[@]}" starts
    expect_equal precious "$(<"$TARGET")"
    expect_equal '' "$(find . -name '.reprise*')"
}

test_a_program_with_hooks_is_confined_by_a_save_that_it_reads_late() {
    carry_a_file
    echo level >save
    "$REPRISE" record -o a.rpr --disable-display -- "$WALKER" 9:read=save 12:quit
    expect_match a.rpr -- sh -c "echo x >>\"\$TARGET\"; exec '$WALKER' 9:read=save 12:quit"
    expect_equal precious "$(<"$TARGET")"
}

test_a_failure_with_no_denial_in_sight_still_mentions_the_confinement() {
    carry_a_file
    play a.rps --json -- false
    expect_json '.warnings | any(test("was confined.*--allow-write"))'
}

test_a_kernel_that_cannot_confine_is_named_in_a_warning() {
    script 'save a "b"' '4 end'
    run "$TOOL" hide "$REPRISE" test a.rps --json -- "$GAME" clocks
    expect_status 0
    expect_json '.[0].warnings | any(test("this kernel cannot confine"))'
}

# kill_and_expect_nothing_left COMMAND...: with a launcher that starts a helper and the game.
kill_and_expect_nothing_left() {
    rm -f game helper
    start "$@" -- sh -c 'sleep 100 & echo $! >helper; echo saved >~/save
        "$TROUBLED" endless & echo $! >game.new; mv game.new game; wait'
    wait_for test -e game
    kill -KILL "$pid"
    finish
    wait_for is_gone "$(<game)"
    wait_for is_gone "$(<helper)"
    wait_for is_tidy
}

test_after_kill_9_no_process_and_no_scratch_folder_is_left() {
    script '999999999 end'
    kill_and_expect_nothing_left "$REPRISE" test a.rps
    kill_and_expect_nothing_left "$REPRISE" audit a.rps
    kill_and_expect_nothing_left "$REPRISE" explore -o found -j 1
    kill_and_expect_nothing_left "$REPRISE" record -o a.rpr --keep-home kept
    expect_equal saved "$(<kept/save)"
}

run_tests "$@"
