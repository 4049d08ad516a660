# shellcheck shell=bash
# What the tests of a program with its own loop share. walker.c lists the program's arguments.
# shellcheck source=test/support/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../support/lib.sh"

readonly WALKER=$BUILD_DIR/test/recorder/program/walker

# record_walk ARGS...: the program records itself into a.rpr.
record_walk() {
    run "$WALKER" --record-mode=record --record-file-name=a.rpr "$@"
}

# replay_walk ARGS...: the program replays a.rpr itself.
replay_walk() {
    run "$WALKER" --record-mode=fast_playback --record-file-name=a.rpr "$@"
}

# expect_result RESULT ARGS...: what `reprise` makes of a.rpr on the program.
expect_result() {
    run "$REPRISE" play a.rpr --fast --disable-display --json -- "$WALKER" "${@:2}"
    expect_json .result "$1"
}

expect_info() {
    run "$REPRISE" info a.rpr --json
    expect_json "$@"
}

has_printed() {
    grep -qx -- "$1" "$scratch/$pid.out" "$scratch/$pid.err"
}
