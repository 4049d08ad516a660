# shellcheck shell=bash
# Helpers for tests that run the engine `probe`. Source it instead of lib.sh.

# shellcheck source=test/support/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

# probe_script FILE LINE...
probe_script() {
    printf '%s\n' 'reprise 1' 'engine probe' "${@:2}" >"$1"
}

# probe_recording FILE.rpr LINE...: builds it from a script of those lines.
probe_recording() {
    probe_script "${1%.rpr}.rps" "${@:2}"
    "$REPRISE" build "${1%.rpr}.rps" -o "$1" --plugin "$PROBE" >/dev/null
}

# replay FILE [FLAG...]: fast and headless, with the result as JSON.
replay() {
    run "$REPRISE" play "$@" --plugin "$PROBE" --fast --disable-display --json
}

# expect_result RESULT STATUS
expect_result() {
    expect_json .result "$1"
    expect_status "$2"
}

# record_probe FILE [FLAG...]: in the background, headless.
record_probe() {
    start "$REPRISE" record probe --plugin "$PROBE" --disable-display -o "$@"
}

# has_iterations FILE N: at least that many are in a file, which may still be growing.
has_iterations() {
    local count
    count=$({ "$REPRISE" info "$1" --json 2>/dev/null || true; } | jq '.iterations // 0')
    ((${count:-0} >= $2))
}
