# shellcheck shell=bash
# Builds the games of this folder with any compiler and flags, and records them.
# shellcheck source=test/backends/preload/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../backends/preload/lib.sh"

readonly HERE=$SOURCE_DIR/test/runner/watch

# compile COMPILER WORD...: makes ./game, from words that are flags or the files of this folder.
compile() {
    local flags word words=()
    need "$1"
    read -ra flags <<<"$(pkg-config --cflags --libs sdl2)"
    for word in "${@:2}"; do
        [[ $word == [a-z]*.c || $word == [a-z]*.cc ]] && word=$HERE/$word
        words+=("$word")
    done
    "$1" -D_GNU_SOURCE -DSDL_DISABLE_IMMINTRIN_H -o game "${words[@]}" "${flags[@]}"
    game=(./game)
    ! is_sanitized || add_sanitizer
}

compile_game() {
    compile "${1:-cc}" game.c other.c -g "${@:2}"
}

# try_to_watch NAME...: runs `build` into a.rpr, for 30 iterations and with the lines of $expected.
try_to_watch() {
    printf '%s\n' 'reprise 1' 'program game' "${expected[@]}" '30 end' >a.rps
    run "$REPRISE" build a.rps -o a.rpr --force "${@/#/--watch=}" -- "${game[@]}"
    expected=()
}
expected=()

watch() {
    try_to_watch "$@"
    expect_status 0
}

# expect_after ITERATION EXPECTATION...: for the next `watch`.
expect_after() {
    local expectation
    for expectation in "${@:2}"; do
        expected+=("$1 expect $expectation")
    done
}

# shellcheck disable=SC2120 # the flags are optional
replay() {
    run "$REPRISE" play a.rpr --fast --disable-display --json "$@" -- "${game[@]}"
}

expect_same() {
    replay
    expect_status 0
    expect_json '[.result, .checked.state, .warnings]' '["match",30,[]]'
}

# expect_bug BUG 'FIELD RECORDED NOW': that field, and no other, differs in iteration 10.
expect_bug() {
    BUG=$1 replay
    expect_status 1
    expect_json '.first_divergence | [.iteration, .channels]' '[10,["state"]]'
    expect_json '.first_divergence.watched.fields | map("\(.name) \(.recorded) \(.now)") | join("; ")' "$2"
}

# expect_refusal NAME TEXT
expect_refusal() {
    rm -f a.rpr
    try_to_watch "$1"
    expect_status 2
    expect_error "$2"
    [[ ! -e a.rpr ]] || fail 'a recording was left'
}
