# shellcheck shell=bash
# Records test/backends/threads/game, and replays it under the conditions that must not matter.
# shellcheck source=test/support/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../support/lib.sh"

game=$(sdl_program backends/threads/game)

# The scenes leave their threads, and what those hold, to the end of the process.
allow_leaks() {
    ASAN_OPTIONS+=:detect_leaks=0
}

# record [FLAG...] -- WORD...: a.rpr, in real time.
record() {
    local flags=()
    while [[ $1 != -- ]]; do
        flags+=("$1")
        shift
    done
    allow_leaks
    run "$REPRISE" record --disable-display --force -o a.rpr "${flags[@]}" -- "$game" "${@:2}"
}

# replay WORD...
replay() {
    run "$REPRISE" test a.rpr --strict --json -- "$game" "$@"
}

# play WORD...: from a script, so that no lag adds to the times that the game says.
play() {
    printf '%s\n' 'reprise 1' 'program game' 'clock exact' "${script_lines[@]}" '100 end' >a.rps
    allow_leaks
    run "$REPRISE" play a.rps --fast --disable-display -- "$game" "$@"
}
script_lines=()

shown() {
    sed -n 's/^> //p' "$stderr"
}

# expect_shown LINE...
expect_shown() {
    expect_equal "$(printf '%s\n' "$@")" "$(shown)"
}

first_core() {
    taskset --cpu-list --pid $$ | grep -oE '[0-9]+' | sed -n 2p
}

keep_busy() {
    while :; do :; done
}

# under CONDITION COMMAND...
under() {
    local loads=()
    case $1 in
    one-core) run taskset --cpu-list "$(first_core)" "${@:2}" ;;
    all-cores) run "${@:2}" ;;
    slow) SLOWNESS=4 run "${@:2}" ;;
    load)
        while ((${#loads[@]} < $(nproc))); do
            keep_busy &
            loads+=($!)
        done
        run "${@:2}"
        kill "${loads[@]}"
        ;;
    esac
}

# expect_matches COUNT WORD...: that many replays of a.rpr under each condition, with no warning.
expect_matches() {
    local copy condition
    rm -rf copies
    mkdir copies
    for ((copy = 0; copy < $1; copy++)); do
        cp a.rpr "copies/$copy.rpr"
    done
    for condition in one-core all-cores load slow; do
        under $condition "$REPRISE" test copies --strict --json -j 2 -- "$game" "${@:2}"
        expect_json '[.[] | select(.result == "match" and .checked.screen > 0 and .warnings == [])] | length' "$1"
    done
}
