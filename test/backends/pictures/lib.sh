# shellcheck shell=bash
# Makes a.rpr from the command in the array `game`, and replays it with other words.
# shellcheck source=test/support/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../support/lib.sh"

game=("$(sdl_program backends/pictures/painter)")

# Mesa and libX11 leak, and SDL does where a game leaves its renderer to SDL_Quit().
allow_leaks() {
    ASAN_OPTIONS+=:detect_leaks=0
}

# script LINE...: for the next `build`.
script() {
    printf '%s\n' 'reprise 1' 'program game' "$@" >a.rps
}

# build WORD...: with pixel checks, and with as many iterations as the game has frames.
build() {
    local length=20
    [[ " $*" =~ \ frames=([0-9]+) ]] && length=${BASH_REMATCH[1]}
    [[ -e a.rps ]] || script ''
    { sed '/ end$/d' a.rps && echo "$length end"; } >whole.rps
    run "$REPRISE" build whole.rps -o a.rpr --force -- "${game[@]}" "$@"
    expect_status 0
}

# record WORD...: without pixel checks; in a window, if there is a display.
record() {
    local flags=(--no-verify --force)
    [[ -n ${DISPLAY-} ]] || flags+=(--disable-display)
    run "$REPRISE" record -o a.rpr "${flags[@]}" -- "${game[@]}" "$@"
    expect_status 0
}

# replay WORD...: `test` with the flags in the array `flags`, and without the display.
replay() {
    run env -u DISPLAY "$REPRISE" test a.rpr --strict --json "${flags[@]}" -- "${game[@]}" "$@"
}
flags=()

# expect_match METHOD WORD...
expect_match() {
    replay "${@:2}"
    expect_json '.[0] | [.result, .screen_by, .checked.screen == .iterations]' "[\"match\",\"$1\",true]"
}

# expect_divergence ITERATION WORD...
expect_divergence() {
    replay "${@:2}"
    expect_json '.[0] | [.result, .first_divergence.channels, .first_divergence.iteration]' \
        "[\"diverged\",[\"screen\"],$1]"
}

shown() {
    sed -n 's/^> //p' "$stderr"
}

# expect_shown LINE...
expect_shown() {
    expect_equal "$(printf '%s\n' "$@")" "$(shown)"
}

# info FILTER
info() {
    "$REPRISE" info a.rpr --json | jq -rc "$1"
}

# pixel PNG X Y: as RRGGBB.
pixel() {
    need ffmpeg
    ffmpeg -v error -i "$1" -vf "format=rgb24,crop=1:1:$2:$3" -f rawvideo - | od -An -tx1 | tr -d ' '
}

# expect_exported ITERATION SIZE WORD...: leaves a.png.
expect_exported() {
    run env -u DISPLAY "$REPRISE" export a.rpr -o a.png --at "$1" -- "${game[@]}" "${@:3}"
    expect_status 0
    expect_output "Wrote a.png: $2"
}

# has_said TEXT: the process that `start` started.
has_said() {
    grep -qF -- "$1" "$scratch/$pid.err"
}

find_titled() {
    window=$(xdotool search --onlyvisible --limit 1 --name "^$1\$" 2>/dev/null)
}

# A real graphics driver, as a player has.
start_display_with_opengl() {
    allow_leaks
    start_display
    unset SDL_RENDER_DRIVER
}
