# shellcheck shell=bash
# Says where the sources and the build are, and keeps a test away from the user's files and devices.

SOURCE_DIR=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
BUILD_DIR=${BUILD_DIR:-$SOURCE_DIR/build}
REPRISE=${REPRISE:-$BUILD_DIR/reprise}
PROBE=$BUILD_DIR/test/support/.libs/probe.so
export SOURCE_DIR BUILD_DIR REPRISE PROBE

# A sanitizer's report must not look like one of the program's own exit statuses.
export ASAN_OPTIONS=exitcode=99${ASAN_OPTIONS:+:$ASAN_OPTIONS}
export UBSAN_OPTIONS=exitcode=99:halt_on_error=1:print_stacktrace=1

# enter_sandbox FOLDER: works in an empty folder there, with a new home, no display and no sound.
enter_sandbox() {
    export HOME=$1/home TMPDIR=$1/tmp XDG_RUNTIME_DIR=$1/run
    export XDG_DATA_HOME=$HOME/.local/share XDG_CONFIG_HOME=$HOME/.config
    export XDG_CACHE_HOME=$HOME/.cache XDG_STATE_HOME=$HOME/.local/state
    export LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy DBUS_SESSION_BUS_ADDRESS=disabled:
    unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER SDL_VIDEO_DRIVER SDL_AUDIO_DRIVER XMODIFIERS
    ulimit -S -c 0
    mkdir -m 700 "$HOME" "$TMPDIR" "$XDG_RUNTIME_DIR" "$1/work"
    cd "$1/work" || exit
}
