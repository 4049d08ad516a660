# shellcheck shell=bash
# What the tests of `reprise minimize` and `reprise explore` share.

# shellcheck source=test/runner/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

readonly VAULT=$BUILD_DIR/test/runner/.libs/vault.so

# vault COMMAND ARGUMENT...: runs a command of Reprise on the engine `vault`.
vault() {
    run "$REPRISE" "$1" --plugin "$VAULT" "${@:2}"
}

# vault_script FILE LINE...
vault_script() {
    printf '%s\n' 'reprise 1' 'engine vault' "${@:2}" >"$1"
}

# The timed lines of a recording or script, with commas between them.
timed_lines() {
    "$REPRISE" dump "$1" | grep '^[0-9]' | tr -s ' ' | paste -sd,
}

# Looking for leaks takes far longer than a short run does.
hurry() {
    export ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0:symbolize=0
}
