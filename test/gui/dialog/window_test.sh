#!/usr/bin/env bash
# Programs, projects and cores in the dialog's real window, by keyboard alone.
# shellcheck source=test/gui/window.sh
. "$(dirname "$0")/../window.sh"

write() {
    xdotool type --delay 10 -- "$1"
}

open_dialog() {
    start_display
    start "$REPRISE"
    enter '^Reprise$'
}

close_dialog() {
    close_window
    finish
    expect_status 0
}

# A launcher of the counter, which adds a line to the file `starts`, and has the BUG of the file `bug`.
make_launcher() {
    : >bug
    # shellcheck disable=SC2016
    printf '#!/bin/sh\necho >>starts\nBUG=$(cat bug) exec "%s" "$@"\n' \
        "$BUILD_DIR/test/cli/counter" >launch
    chmod +x launch
}

is_idle() {
    ! pgrep -P "$pid" >/dev/null
}

# come_back CONDITION...: waits for a sign of the game, and then for the dialog.
come_back() {
    need pgrep
    wait_for "$@"
    wait_for is_idle
    enter '^Reprise$'
}

# has_verdicts COUNT TEXT
has_verdicts() {
    (($({ grep -rlsa "$2" "$XDG_DATA_HOME/reprise/verdicts" || true; } | wc -l) == $1))
}

has_named_recording() {
    "$REPRISE" list --json | jq -e --arg name "$1" 'any(.name == $name)' >/dev/null
}

# Whether the screen has the colour with which a difference is marked.
shows_a_difference() {
    ffmpeg -v error -f x11grab -i "$DISPLAY" -frames:v 1 -vf scale=32:32:flags=neighbor \
        -f rawvideo -pix_fmt rgb24 - | od -An -v -tx1 -w3 | grep -c 'ff 2d 55' >/dev/null
}

test_a_program_is_picked_recorded_played_verified_edited_and_removed() {
    local file=$XDG_DATA_HOME/reprise/recordings/launch/first-try.rpr
    make_launcher
    open_dialog
    press ctrl+n ctrl+o
    write launch
    press Return
    write " 'a b'"
    press Return ctrl+r
    write 'First try'
    press Return
    come_back has_info "$file" '.complete and .name == "First try" and .arguments == ["a b"]'
    wait_for has_verdicts 1 'pixel checks\|replayed as expected'

    rm -r "$XDG_DATA_HOME/reprise/verdicts"
    press Return
    come_back has_verdicts 1 'replayed as expected'
    echo pixel >bug
    press ctrl+t
    wait_for has_verdicts 1 'iteration 7'

    : >bug
    press ctrl+i
    enter ' - playback'
    press ctrl+q
    come_back true

    press ctrl+k ctrl+d ctrl+Return
    wait_for grep -qxF '[]' "$XDG_CONFIG_HOME/reprise/games.json"
    test -e "$file"
    close_dialog
}

test_a_project_is_opened_and_recorded_in_its_own_window_and_all_of_it_is_verified() {
    mkdir game
    (cd game && make_launcher && "$REPRISE" init -- ./launch '{args}' &&
        "$REPRISE" record old --disable-display)
    open_dialog
    press ctrl+o
    write game/reprise.ini
    press Return ctrl+r
    write New
    press Tab Tab
    write '--level 9'
    press Tab Tab Tab space ctrl+Return
    come_back has_info game/tests/new.rpr '.complete and .arguments == ["--level", "9"]'
    wait_for has_verdicts 1 .
    press ctrl+shift+t
    wait_for has_verdicts 2 'replayed as expected'
    close_dialog
}

test_a_take_over_of_a_program_is_selected_afterwards() {
    make_launcher
    "$REPRISE" init -- ./launch
    "$REPRISE" record a --disable-display
    echo pixel >bug
    open_dialog
    press Return
    enter 'playback, paused after iteration 7$'
    press Left Left
    enter 'playback, paused after iteration 5$'
    press ctrl+t
    enter ' - recording'
    press ctrl+q
    come_back true
    press ctrl+e
    write Taken
    press Return
    wait_for has_named_recording Taken
    has_info tests/a.rpr '.name == ""'
    close_dialog
}

test_a_core_and_its_game_are_picked_recorded_and_verified() {
    local file=$XDG_DATA_HOME/reprise/recordings/libretro-001.rpr
    echo game >game.bin
    open_dialog
    press ctrl+Prior ctrl+Prior ctrl+r ctrl+o
    write "$BUILD_DIR/test/engines/libretro/.libs/test_lib"
    press Return Tab Tab ctrl+o
    write game
    press Return Return
    enter ' - recording'
    wait_for has_iterations "$file" 1
    press ctrl+q
    come_back has_info "$file" .complete
    run "$REPRISE" info "$file"
    expect_output game.bin
    press ctrl+t
    wait_for has_verdicts 1 'replayed as expected'
    close_dialog
}

test_verifying_all_is_cancelled_and_leaves_nothing_running() {
    need pgrep
    make_launcher
    "$REPRISE" init -- ./launch
    "$REPRISE" record a --disable-display
    echo 'timeout = 600' >>reprise.ini
    echo hang >bug
    rm starts
    open_dialog
    press ctrl+shift+t
    wait_for test -e starts
    press ctrl+shift+t
    wait_for is_idle
    wait_for is_tidy
    test ! -e "$XDG_DATA_HOME/reprise/verdicts"
    close_dialog
}

test_a_failure_shows_its_difference_and_is_accepted() {
    need ffmpeg
    make_launcher
    "$REPRISE" init -- ./launch
    "$REPRISE" record a --disable-display --screenshot-period 10
    echo pixel >bug
    open_dialog
    press ctrl+t
    wait_for has_verdicts 1 'iteration 7'
    ! shows_a_difference || fail 'there is a difference to see already'
    press ctrl+d
    wait_for shows_a_difference
    press ctrl+u
    wait_for has_verdicts 1 'replayed as expected'
    run "$REPRISE" test
    expect_status 0
    close_dialog
    is_tidy
}

test_a_command_line_is_copied_and_runs_in_a_shell() {
    local line
    make_launcher
    "$REPRISE" init -- ./launch
    "$REPRISE" record "it's" --disable-display
    open_dialog
    press ctrl+l Down Return Escape ctrl+e Tab Tab ctrl+v ctrl+Return
    wait_for has_info "tests/it's.rpr" '.notes != ""'
    close_dialog
    line=$("$REPRISE" info "it's" --json | jq -r .notes)
    run env -C / PATH="$(dirname "$REPRISE"):$PATH" sh -c "$line"
    expect_status 0
    expect_output '1 match'
}

run_tests "$@"
