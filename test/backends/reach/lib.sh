# shellcheck shell=bash
# Builds the games of this folder, which no sanitizer has a part in.
# shellcheck source=test/backends/preload/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../preload/lib.sh"

readonly HERE=$SOURCE_DIR/test/backends/reach
! is_sanitized || ASAN_OPTIONS+=:detect_leaks=0 # interpreters, toolkits and Mesa leak

# compile SOURCE FLAG...: makes ./game.
compile() {
    local flags
    read -ra flags <<<"$(pkg-config --cflags sdl2)"
    cc -D_GNU_SOURCE "${flags[@]}" -o game "$HERE/$1" "${@:2}"
}

# choose_game WORD...: puts the command into $game.
choose_game() {
    game=("$@")
    ! is_sanitized || add_sanitizer
}
