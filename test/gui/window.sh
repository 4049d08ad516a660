# shellcheck shell=bash
# What the tests of windows share.
# shellcheck source=test/support/probe.sh
. "$(dirname "${BASH_SOURCE[0]}")/../support/probe.sh"

find_titled() {
    ! has_ended "$pid" || fail "the program ended before it showed '$1'"
    window=$(xdotool search --onlyvisible --limit 1 --name "$1" 2>/dev/null)
}

# enter TITLE: waits for a window whose title matches, and gives it the keyboard.
enter() {
    wait_for find_titled "$1"
    give_keyboard
}

# SDL takes a key that comes again within 2 ms for one that is still held, and so would Ctrl be.
press() {
    xdotool key --delay 10 "$@"
}

# has_info FILE FILTER
has_info() {
    { "$REPRISE" info "$1" --json 2>/dev/null || true; } | jq -e "$2" >/dev/null
}

paused_iteration() {
    xdotool getwindowname "$window" | sed 's/.* //'
}

# colour_at X Y: of $window, as three bytes in hexadecimal.
colour_at() {
    local X Y
    eval "$(xdotool getwindowgeometry --shell "$window" | grep '^[XY]=')"
    ffmpeg -v error -f x11grab -draw_mouse 0 -video_size 1x1 -i "$DISPLAY+$((X + $1)),$((Y + $2))" \
        -frames:v 1 -f rawvideo -pix_fmt rgb24 - | od -An -tx1 -N3
}
