#!/usr/bin/env bash
# Debian's own games, played by xdotool for 20 seconds each.
# shellcheck source=test/backends/preload/lib.sh
. "$(dirname "$0")/lib.sh"

PATH=$PATH:/usr/games
readonly LENGTH_MS=20000

# Neither game uses the network on its own. Where the system allows it, they have none.
offline=(unshare --map-root-user --net)
"${offline[@]}" true 2>/dev/null || offline=()

! is_sanitized || ASAN_OPTIONS+=:detect_leaks=0 # the games and Mesa leak

recorded() {
    { "$REPRISE" info a.rpr --json 2>/dev/null || true; } | jq --slurp ".[0].$1 // 0"
}

has_reached() {
    (($(recorded duration_ms) >= $1)) || { sleep 0.2 && false; }
}

# play_for MS: of the game's own time.
play_for() {
    wait_for has_reached $(($(recorded duration_ms) + $1))
}

find_titled() {
    window=$(xdotool search --onlyvisible --limit 1 --name "$1" 2>/dev/null)
}

# begin TITLE: starts to record the command in $game.
begin() {
    need "${game[0]}" ffmpeg
    start_display
    ! is_sanitized || add_sanitizer
    game=("${offline[@]}" "${game[@]}")
    start "$REPRISE" record -o a.rpr -- "${game[@]}"
    wait_for has_reached 1000
    wait_for find_titled "$1"
    give_keyboard
}

end() {
    wait_for has_reached $LENGTH_MS
    kill "$pid"
    finish
    expect_status 0
    unset DISPLAY SDL_VIDEODRIVER SDL_RENDER_DRIVER SDL_FRAMEBUFFER_ACCELERATION
}

expect_replay() {
    run "$REPRISE" test a.rpr --strict --check screen,audio,delay,end --json -- "${game[@]}"
    expect_json '.[0] | [.result, .iterations]' "[\"match\",$(recorded iterations)]"
}

expect_three_replays() {
    expect_replay
    expect_replay
    local core busy=()
    for ((core = 0; core < $(nproc); core++)); do
        while :; do :; done &
        busy+=($!)
    done
    expect_replay
    kill "${busy[@]}"
}

# Leaves fewer.rpr.
expect_last_click_to_matter() {
    local click
    click=$("$REPRISE" dump a.rpr | awk '/mouse down/ { last = $1 + 0 } END { print last }')
    "$BUILD_DIR/test/backends/preload/drop-input" last-click a.rpr >fewer.rpr
    run "$REPRISE" test fewer.rpr --json -- "${game[@]}"
    expect_status 1
    expect_json ".[0] | .result == \"diverged\" and .first_divergence.iteration >= $click"
}

# hero_among FILE X...: the places where, in the last frame, Sky's hero hides the pale wall with his
# dark coat.
hero_among() {
    local x brightness
    "$REPRISE" export "$1" -o "$1.png" --at $(($(recorded iterations) - 1)) -- "${game[@]}" >&2 ||
        [[ -e $1.png ]] # it is written after a divergence too
    for x in "${@:2}"; do
        brightness=$(ffmpeg -v error -i "$1.png" -vf "crop=8:20:$((x - 4)):120,scale=1:1:flags=area" \
            -f rawvideo -pix_fmt gray - | od -An -tu1)
        ((brightness > 100)) || echo "$x"
    done
}

test_beneath_a_steel_sky_replays_and_its_hero_walks_where_he_was_sent() {
    game=(scummvm --gfx-mode=surfacesdl -p /usr/share/scummvm/beneath-a-steel-sky sky)
    begin 'Steel Sky'
    for _ in 1 2 3 4; do # the introduction
        xdotool key Escape
        play_for 1
    done
    wait_for has_reached 9000
    xdotool mousemove --window "$window" 290 175 click 1
    play_for 3000
    xdotool mousemove --window "$window" 194 175 click 1
    play_for 5000
    end

    expect_three_replays
    expect_last_click_to_matter
    expect_equal 194 "$(hero_among a.rpr 194 290)"
    expect_equal 290 "$(hero_among fewer.rpr 194 290)"
}

test_chocolate_doom_replays_with_its_sound() {
    game=(chocolate-doom -iwad /usr/share/games/doom/freedoom1.wad -window -geometry 640x480 -nogui
        -warp 1 1 -nomonsters)
    begin 'Chocolate Doom'
    local key
    for key in Up Left Up Right; do
        xdotool keydown $key
        play_for 1
        xdotool keyup $key mousemove_relative 20 0
    done
    xdotool mousedown 1
    play_for 1500
    xdotool mouseup 1
    play_for 1500
    end

    expect_three_replays
    expect_last_click_to_matter
    run "$REPRISE" test a.rpr --json -- "${game[@]}" -nomusic
    expect_json '.[0].first_divergence.channels | index("audio") != null'
}

run_tests "$@"
