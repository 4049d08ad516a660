# shellcheck shell=bash
# Runs test/backends/machine/actor.
# shellcheck source=test/backends/preload/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../preload/lib.sh"

ACTOR=$BUILD_DIR/test/backends/machine/actor
flags=()

# record_steps STEP...: into a.rpr, with $flags. What it shows is $recorded.
record_steps() {
    steps=("$@")
    record a.rpr --force "${flags[@]}" -- "$ACTOR" "$@"
    expect_status 0
    recorded=$(shown)
}

# expect_same_replay [FILE [FLAG...]]: the same steps match, and show the same.
# shellcheck disable=SC2120
expect_same_replay() {
    expect_match "${1:-a.rpr}" "${@:2}" -- "$ACTOR" "${steps[@]}"
    expect_equal "$recorded" "$(shown)"
}

# act STEP...: in a script that has only its preamble so far.
act() {
    echo "$# end" >>a.rps
    play a.rps "${flags[@]}" -- "$ACTOR" "$@"
}

# Every name, time and byte below a folder.
snapshot() {
    find "$1" -printf '%p %T@ %m\n' -type f -exec cat {} \; | cksum
}
