# shellcheck shell=bash
# Runs test/backends/input/asker, and reads what it shows.
# shellcheck source=test/backends/preload/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../preload/lib.sh"

ASKER=$(sdl_program backends/input/asker)
export ASKER

# play_scene SCENE LINE...: under a script of these lines.
play_scene() {
    script "${@:2}" '99 end'
    play a.rps -- "$ASKER" "$1"
}

# X11 leaks.
start_x11() {
    start_display
    ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0
}
