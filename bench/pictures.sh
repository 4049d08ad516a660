# shellcheck shell=bash
# The picture of SDL games, beside release 1. For bench/run, which provides the variables.
# shellcheck disable=SC2154

readonly RELEASE_1_COMMIT=3e7b85a

# Builds it from the project's history, once, and names its program $release_1.
build_release_1() {
    local tree=$BUILD_DIR/bench/release1
    release_1=$tree/reprise
    [[ ! -x $release_1 ]] || return 0
    say "Building release 1 in $tree"
    mkdir -p "$tree"
    git -C "$root" archive $RELEASE_1_COMMIT | tar -x -C "$tree"
    (cd "$tree" && silently autoreconf --install && silently ./configure --disable-static CFLAGS=-O2 &&
        silently make -j"$cores")
}

# press KEY ITERATION..., click ITERATION X Y: lines of a script.
press() {
    local at
    for at in "${@:2}"; do
        printf '%s\n' "$at key down $1" "$((at + 3)) key up $1"
    done
}

click() {
    printf '%s\n' "$1 mouse move $2 $3" "$(($1 + 5)) mouse down left" "$(($1 + 10)) mouse up left"
}

# build_both ITERATIONS COMMAND...: now.rpr and old.rpr, from the timed lines on standard input.
build_both() {
    { printf 'reprise 1\nprogram game\nseed 1\n' && sort -n -s && echo "$1 end"; } >game.rps
    silently reprise build game.rps -o now.rpr --force -- "${@:2}"
    silently "$release_1" build game.rps -o old.rpr --force -- "${@:2}"
}

# race_test FIGURE TARGET ROUNDS ITERATIONS COMMAND...
race_test() {
    build_both "${@:4}"
    race "$3" "reprise test now.rpr --strict -- ${*:5}" "$release_1 test old.rpr -- ${*:5}"
    report "test of $1" "$(calculate "${seconds[0]}") s" "$(calculate "${seconds[1]}") s release 1" \
        "${seconds[1]} / ${seconds[0]}" '>=' "$2" times
}

bench_replay() {
    build_release_1
    race_test '300 blended sprites at 1280x720' 25 3 600 sprites 1280 720 1000 </dev/null
    race_test blockattack 5 3 1800 blockattack < <(
        press Return 60 120 180
        press Left {400..1700..90}
        press 'Right Ctrl' {420..1700..45}
        press Right {445..1700..90}
    )
    race_test gigalomania 5 3 1800 gigalomania < <(
        click 100 620 378
        click 200 620 250
        click 300 620 275
    )
    race_test 'Steel Sky' 2 7 3600 scummvm --gfx-mode=surfacesdl \
        -p /usr/share/scummvm/beneath-a-steel-sky sky < <(
            press Escape 100 200 300 400
            click 1200 290 175
            click 2000 194 175
            click 2800 290 175
        )
}

# processor_seconds COMMAND...: user and system time, with that of its children.
processor_seconds() {
    silently env time -o spent -f '%U + %S' "$@"
    calculate "$(<spent)"
}

bench_recording() {
    local round server alone=() now=() old=() game=(sprites 1280 720 600)
    build_release_1
    Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1280x1024x24 3>display &>/dev/null &
    server=$!
    until [[ -s display ]]; do sleep 0.1; done
    local -x DISPLAY SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy
    DISPLAY=:$(<display)
    for ((round = 0; round < 5; round++)); do
        alone+=("$(processor_seconds "${game[@]}")")
        now+=("$(processor_seconds reprise record -o a.rpr --force -- "${game[@]}")")
        old+=("$(processor_seconds "$release_1" record -o a.rpr --force -- "${game[@]}")")
    done
    kill $server
    local base
    base=$(median "${alone[@]}")
    report 'Processor time of recording the sprites' "$(median "${now[@]}") s" "$base s alone" \
        "100 * $(median "${now[@]}") / $base - 100" '<=' 5 %
    report '  release 1' "$(median "${old[@]}") s" "$base s alone"
}

bench_minute() {
    local megabytes
    build_release_1
    build_both 3600 sprites 1920 1080 4000 </dev/null
    megabytes=$(calculate "$(wc -c <now.rpr) / 1e6")
    report 'A minute of the sprites at 1920x1080, all stored' "$megabytes MB" \
        "$(calculate "$(wc -c <old.rpr) / 1e6") MB release 1" "$megabytes" '<=' 4 MB
}
