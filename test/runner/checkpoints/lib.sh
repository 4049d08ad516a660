# shellcheck shell=bash
# What the tests of checkpoints share.
# shellcheck source=test/support/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../support/lib.sh"

export GAME=$BUILD_DIR/test/runner/checkpoints/game
export SAVER=$BUILD_DIR/test/runner/checkpoints/saver

# run_driver NAME ARGUMENT...: like `reprise`, a driver looks for the preload beside itself.
run_driver() {
    cp "$BUILD_DIR/test/runner/checkpoints/$1" "$scratch"
    ln -sfn "$BUILD_DIR/.libs" "$scratch/.libs"
    run "$scratch/$1" "${@:2}"
}

# write_script FIRST_LINE SEED LENGTH [LINE...]: a.rps, with seeded keys from A to H, and more lines.
write_script() {
    local at keys=(A B C D E F G H) key
    RANDOM=$2
    printf '%s\n' 'reprise 1' "$1" "seed $2" >a.rps
    {
        for ((at = 0; at < $3 - 2; at += 2 + RANDOM % 8)); do
            key=${keys[RANDOM % 8]}
            printf '%s\n' "$at key down $key" "$((at + 1)) key up $key"
        done
        printf '%s\n' "${@:4}" "$3 end"
    } | sort -n -s >>a.rps
}

# write_launcher FILE COMMANDS
write_launcher() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

# The processes that this test's commands have left, which all have its home or its scratch folders.
left_processes() {
    grep -lzsF "$scratch" /proc/[0-9]*/environ | cut -d/ -f3 | while read -r id; do
        case $(readlink "/proc/$id/exe" || true) in "$BUILD_DIR"/* | "$scratch"/*) echo "$id" ;; esac
    done || true
}

nothing_is_left() {
    is_tidy && [[ -z $(left_processes) ]]
}
