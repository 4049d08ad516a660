# shellcheck shell=bash
# What the tests of backtraces share.
# shellcheck source=test/backends/preload/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../backends/preload/lib.sh"

# at FUNCTION FILE TEXT: the frame of the one line that has the text, as reports show it.
at() {
    echo "$1 at $2:$(grep -nF -- "$3" "$2" | cut -d: -f1)"
}

# expect_frames SLICE FRAME...: of the first backtrace in the JSON. The slice is jq's, or empty.
expect_frames() {
    local format='"\(.function) at \(.file):\(.line)"'
    expect_json "first(.. | objects | .backtrace | arrays) | .$1 | .[] | $format" \
        "$(printf '%s\n' "${@:2}")"
}
