# shellcheck shell=bash
# Builds and replays a.rpr with the hopper: the plug-in, or the SDL program after `use_program`.
# shellcheck source=test/support/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../support/lib.sh"

hopper=$BUILD_DIR/test/runner/shifts/hopper
target=(--plugin "$BUILD_DIR/test/runner/shifts/.libs/hopper.so")
preamble=('engine hopper' 'clock exact')

use_program() {
    has_sdl || skip 'this build has no SDL'
    target=(-- "$hopper")
    preamble=('program hopper' 'clock exact')
}

# with WORDS COMMAND ARGUMENT...: runs a command of reprise on that build of the hopper.
with() {
    HOPPER=$1 run "$REPRISE" "${@:2}" "${target[@]}"
}

# build WORDS LINE...
build() {
    printf '%s\n' 'reprise 1' "${preamble[@]}" "${@:2}" >a.rps
    with "$1" build a.rps -o a.rpr --force
    expect_status 0
}

# The shifts of the last result, such as "20:5:50 60:0:1".
shifts() {
    jq -r 'if type == "array" then .[0] else . end |
        [.shifts[] | "\(.iteration):\(.iterations):\(.ms)"] | join(" ")' "$stdout"
}

timed_lines() {
    "$REPRISE" dump "$1" | grep '^[0-9]' | tr -s ' '
}
