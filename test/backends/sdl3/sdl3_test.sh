#!/usr/bin/env bash
# What SDL3 has and SDL2 has not. The folders beside this one test what they share, with both.
TEST_SDL=3
# shellcheck source=test/backends/preload/lib.sh
. "$(dirname "$0")/../preload/lib.sh"

readonly PLAIN=$BUILD_DIR/test/backends/sdl3/game CALLBACKS=$BUILD_DIR/test/backends/sdl3/callbacks

# scene PROGRAM 'WORDS' LINE...: under a script of these lines, with a clock that only the game moves.
scene() {
    local words
    read -ra words <<<"$2"
    script 'clock exact' "${@:3}" '200 end'
    play a.rps -- "$1" "${words[@]}"
}

test_clocks_and_timers_count_nanoseconds() {
    local game
    for game in "$PLAIN" "$PLAIN-hooked"; do
        scene "$game" clocks
        expect_shown '2000 ns' 'timer with its id at 302000 ns' 'timer with its id at 902000 ns' \
            'timer with its id at 2102000 ns' '5 ms, at 1000000000005000000' 'removed: 0'
    done
}

test_random_numbers_follow_the_seed_of_the_run_unless_the_game_gives_one() {
    scene "$PLAIN" random 'seed 1'
    shown >first
    expect_equal 'from 7 as in SDL: 1' "$(tail -n 1 first)"
    scene "$PLAIN" random 'seed 1'
    shown | diff first -
    scene "$PLAIN" random 'seed 2'
    expect_equal 'from 7 as in SDL: 1' "$(shown | grep -xFf first)"
}

test_threads_take_turns_in_the_waits_that_are_new() {
    local game
    for game in "$PLAIN" "$PLAIN-hooked"; do
        scene "$game" threads
        expect_shown 'reads at 5' 'is first: 0, at 10' 'posted on the main thread: 1, at 15' \
            'awaited on the main thread: 1, at 15' 'goes on' 'ended with 42'
    done
}

test_a_save_in_the_users_storage_travels_in_the_recording() {
    local game home=(--home "$HOME") save=$HOME/.local/share/maker/game/count
    unset XDG_DATA_HOME
    mkdir -p "${save%/*}"
    printf 4 >"$save"
    for game in "$PLAIN" "$PLAIN-hooked"; do
        record a.rpr --force "${home[@]}" -- "$game" storage
        expect_shown 'run 5, saved: 1'
        printf 8 >"$save"
        expect_match a.rpr -- "$game" storage
        expect_shown 'run 5, saved: 1'
        expect_equal 8 "$(<"$save")"
        printf 4 >"$save"
        home=() # a game with the hooks has the real one
    done
}

test_asynchronous_io_gives_what_sdl_gives_and_a_replay_changes_no_file() {
    printf 'old level' >level
    SDL_VIDEO_DRIVER=dummy run "$PLAIN" async
    shown >expected
    grep -qx 'read: task 0 gave 0, 4 of 4 bytes at 2: d le' expected
    printf 'old level' >level
    record a.rpr -- "$PLAIN" async
    shown | diff expected -
    expect_equal 'new level' "$(<level)"
    printf 'a later level' >level
    expect_match a.rpr -- "$PLAIN" async
    shown | diff expected -
    expect_equal 'a later level' "$(<level)"
}

test_a_wait_for_asynchronous_io_is_on_the_virtual_clock() {
    scene "$PLAIN" signal
    expect_shown 'got 0 at 3' 'got 0 at 7'
}

test_the_mouse_and_the_wheel_have_fractions() {
    scene "$PLAIN" mouse '1 mouse move 10.5 20.25' '2 mouse down left' '3 mouse move 10 20 by -0.125 3' \
        '4 wheel 0 -0.5' '5 key down AudioNext'
    expect_shown 'move 10.5,20.25 by 10.5,20.25, polled 10.5,20.25' 'click 10.5,20.25' \
        'move 10,20 by -0.125,3, polled 10,20' 'wheel -0.5' 'key MediaTrackNext, held: 1'
}

test_a_game_gets_each_pixel_of_a_script_back_in_every_logical_presentation() {
    local mode x lines=() expected=()
    for ((x = 1; x < 100; x++)); do
        lines+=("$x mouse move $x $((x / 2)) by $x -$x")
        expected+=("$x $((x / 2)) by $x -$x")
    done
    for mode in 1 2 3 4; do
        scene "$PLAIN" "pixels $mode" "${lines[@]}"
        expect_shown "${expected[@]}"
    done
}

test_a_click_and_the_polled_mouse_are_where_they_were_in_sdl2() {
    scene "$PLAIN" 'mouse 2' '1 mouse down left' '2 mouse move 3 -1' '2 custom 602 0 at 1 2'
    expect_shown 'click 0,17' 'move 9.99219,13.6797 by 9.99219,-3.32031, polled 10,16'
}

test_a_size_that_the_desktop_gives_within_a_call_is_recorded() {
    scene "$PLAIN" maximize 'pin "later size 1 for 333x200" "500 400 500 400"'
    expect_shown '500x400, with 500x400 to draw on'
}

test_a_game_that_looks_for_pads_gets_checkpoints() {
    run "$REPRISE" explore -o found --iterations 1500 --json -- "$PLAIN" pads
    grep -qE '^[1-9][0-9]* of [0-9]+ replays went on from a checkpoint' "$stderr"
}

has_shown() {
    grep -qF -- "> $1" "$scratch/$pid.err"
}

test_a_players_point_comes_back_exactly_although_game_pixels_are_recorded() {
    local window
    ASAN_OPTIONS+=:detect_leaks=0 # X11 leaks
    start_display
    start "$REPRISE" record --no-verify -o a.rpr -- "$PLAIN" mouse 2
    window=$(xdotool search --sync --onlyvisible --name '^game$')
    xdotool mousemove --window "$window" 100 101
    wait_for has_shown 'move 100,101'
    kill "$pid"
    wait "$pid"
    run "$REPRISE" dump a.rpr
    expect_output 'mouse move 30.03 25.3012'
    expect_match a.rpr -- "$PLAIN" mouse 2
    expect_error 'move 100,101'
}

# each_number_counts PROGRAM SCENE LEAST_COUNT
each_number_counts() {
    local count change
    record a.rpr --force --no-verify -- "$1" "$2"
    count=$(shown | cut -d' ' -f1)
    ((count >= $3))
    expect_match a.rpr -- "$1" "$2"
    for ((change = 0; change < count; change++)); do
        play a.rpr --json -- "$1" "$2" $change
        expect_json '[.result, .first_divergence.channels]' '["diverged",["screen"]]'
    done
}

test_each_number_of_each_new_way_to_draw_counts() {
    each_number_counts "$PLAIN" everything 21
    each_number_counts "$PLAIN-hooked" everything 21
}

test_a_shape_counts_and_so_do_textures_that_outlive_a_window_or_an_owner() {
    each_number_counts "$PLAIN" outlive 5
}

test_a_surface_with_planes_counts_and_pixels_are_read_back_in_one_format() {
    record a.rpr -- "$PLAIN" read
    expect_match a.rpr -- "$PLAIN" read
    expect_shown '1 2 3 255'
    play a.rpr --json -- "$PLAIN" read 1
    expect_json .result diverged
}

test_a_stop_cancels_calls_and_empties_the_clipboard_and_a_cleanup_has_the_games_clock() {
    scene "$PLAIN" stop
    expect_shown 'freed at 5000' 'called: 0' 'text: 0'
}

test_formatted_text_is_the_same_as_plain_text() {
    local game
    for game in "$PLAIN" "$PLAIN-hooked"; do
        record a.rpr --force --no-verify -- "$game" text
        expect_match a.rpr -- "$game" text 7
        play a.rpr --json -- "$game" text 8
        expect_json .result diverged
    done
}

test_a_game_on_the_gpu_api_is_told_that_its_picture_is_not_checked() {
    ASAN_OPTIONS+=:detect_leaks=0 # so does Vulkan's loader
    record a.rpr --json -- "$PLAIN" gpu
    expect_json '.warnings | any(test("GPU API.*not checked"))'
    run "$REPRISE" test a.rpr --strict --json -- "$PLAIN" gpu
    expect_json '.[0] | [.result, .checked.screen, any(.warnings[]; test("GPU API"))]' '["unchecked",0,true]'
}

test_each_picture_of_the_gpu_api_ends_an_iteration_also_in_a_replay_without_a_display() {
    ASAN_OPTIONS+=:detect_leaks=0
    start_display
    run "$REPRISE" record -o a.rpr --json -- "$PLAIN" gpu
    expect_json .iterations 6
    unset DISPLAY SDL_VIDEODRIVER
    expect_match a.rpr -- "$PLAIN" gpu
    expect_json '[.iterations, .checked.screen]' '[6,0]'
}

test_what_cannot_be_recorded_is_named() {
    record a.rpr --json -- "$PLAIN" unpinned
    expect_shown 'files: 0, filter -1' '0 cameras' 'microphone: 0' 'tray: 0'
    expect_json '[.warnings[] | capture("^an? (?<what>.*) cannot be recorded").what]' \
        '["file dialog","camera","microphone","icon in the tray"]'
    expect_match a.rpr -- "$PLAIN" unpinned
}

test_main_callbacks_keep_their_rate_and_get_their_events() {
    local game
    for game in "$CALLBACKS" "$CALLBACKS-hooked"; do
        scene "$game" 50 '2 key down A'
        expect_shown 'frame at 0' 'frame at 20' A 'frame at 40' 'frame at 60' 'quit with 1, and a window: 1'
        scene "$game" 50 '1 key down Escape' '1 key down A'
        expect_shown 'frame at 0' Escape 'quit with 1, and a window: 1'
        scene "$game" 50 '0 key down F'
        expect_shown F 'quit with 2, and a window: 1'
    done
}

test_main_callbacks_that_wait_for_events_iterate_once_at_first() {
    scene "$CALLBACKS" waitevent '1@30ms key down A' '2@5ms key down Escape'
    expect_shown 'frame at 0' A 'frame at 30' Escape 'quit with 1, and a window: 1'
}

test_main_callbacks_with_the_hooks_run_plainly_and_replay_what_was_recorded_without() {
    SDL_VIDEO_DRIVER=dummy run "$CALLBACKS-hooked" 1000
    expect_status 0
    expect_equal 5 "$(shown | wc -l)"
    SDL_VIDEO_DRIVER=dummy run "$CALLBACKS-hooked"
    expect_status 1
    record a.rpr -- "$CALLBACKS" 50
    expect_match a.rpr -- "$CALLBACKS-hooked" 50
}

# with_own_sdl PROGRAM: makes ./own. A copy of SDL3 under another name stands for one that is linked in:
# it has a jump table and a state of its own, and its names come first.
with_own_sdl() {
    local library
    library=$(ldd "$1" | awk '/libSDL3/ { print $3 }')
    sed 's/libSDL3\.so\.0/libOWN3.so.0/g' "$library" >libOWN3.so.0
    sed 's/libSDL3\.so\.0/libOWN3.so.0/g' "$1" >own
    chmod +x own
    export LD_LIBRARY_PATH=$PWD:${library%/*}
}

test_a_game_with_an_sdl3_of_its_own_is_recorded() {
    record a.rpr -- "$CALLBACKS" 50
    with_own_sdl "$CALLBACKS"
    expect_match a.rpr -- ./own 50
    expect_json .checked.screen 4
}

test_the_hooks_keep_to_the_games_own_sdl3() {
    record a.rpr -- "$PLAIN-hooked" everything
    with_own_sdl "$PLAIN-hooked"
    expect_match a.rpr -- ./own everything
    expect_json .screen_by calls
}

test_the_rules_of_release_1_are_refused_with_the_way_out() {
    scene "$PLAIN" clocks 'rules none'
    expect_status 3
    expect_error 'update --upgrade'
}

run_tests "$@"
