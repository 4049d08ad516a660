#!/usr/bin/env bash
# The demo with a stand-in for a Rocket editor, whose side of the protocol is spoken here.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../../support/lib.sh"

# say HEX...: sends bytes to the demo.
say() {
    printf '%b' "$(printf %s "$@" | sed 's/../\\x&/g')" >&7
}

hex() {
    od -A n -v -t x1 "$1" | tr -d ' \n'
}

start_editor() {
    mkfifo said
    "$BUILD_DIR/test/engines/demo/editor" <said >heard 2>port &
    editor=$!
    exec 7>said
    wait_for test -s port
    port=$(<port)
}

# Connects a show of its own, and waits until that has asked for its last track.
connect() {
    start_editor
    mkdir show
    printf '%s\n' '0 start knot' '1r quit' >show/a.timeline
    printf 'hello, demo!\4\1' >&7
    start "$REPRISE" run demo --disable-display --game show/a.timeline --set "rocket=$port" 7>&-
    wait_for grep -qa walk:haze heard
}

# The rows that the demo has reported, in decimal.
rows() {
    hex heard | sed 's/.*77616c6b3a68617a65//' | fold -w10 | sed -n 's/^03\(.\{8\}\)$/0x\1/p' |
        xargs -r printf '%d\n'
}

# has_reported LOW HIGH: a row between those. A loaded machine skips some.
has_reported() {
    [[ -n $(rows | awk -v low="$1" -v high="$2" '$1 > low && $1 < high') ]]
}

# Has the tracks saved, and waits for the last. So all that was said before has been followed.
save() {
    rm -f show/sync_walk-3Ahaze.track
    say 05
    wait_for test -e show/sync_walk-3Ahaze.track
}

test_the_demo_greets_and_asks_for_every_track_by_name() {
    connect
    [[ $(hex heard) == "$(printf 'hello, synctracker!\2\0\0\0\16plasma:visible\2' | hex -)"* ]] ||
        fail "heard $(hex heard)"
    expect_equal 16 "$(grep -aoE '(plasma|tunnel|knot|walk):[a-z]+' heard | sort -u | wc -l)"
}

test_keys_are_set_replaced_deleted_and_saved_in_rockets_format() {
    local zoom=0000000a
    connect
    say 00 $zoom 00000010 3f800000 01
    say 00 $zoom 00000020 40400000 00
    say 00 $zoom 00000004 bf000000 03
    say 01 $zoom 00000020 01 $zoom 00000063
    say 00 $zoom 0000 # a message may arrive in pieces
    say 0010 3dcccccd 02
    save
    expect_equal 02000000'04000000000000bf03''10000000cdcccc3d02' "$(hex show/sync_knot-3Azoom.track)"
    expect_equal 00000000 "$(hex show/sync_knot-3Aspin.track)"
    run "$REPRISE" run demo --disable-display --game show/a.timeline
    expect_status 0
}

test_the_demo_plays_from_the_editors_row_forwards_and_backwards() {
    connect
    say 03 00001000 04 00
    wait_for has_reported 4098 5000
    say 03 00000800
    wait_for has_reported 2050 3000
}

test_a_paused_demo_stays_on_its_row() {
    connect
    say 03 00001000
    for _ in {1..12}; do # each takes a frame, so this is two rows' time
        save
    done
    expect_equal '' "$(rows | awk '$1 > 4096')"
}

test_the_show_goes_on_to_its_end_once_the_editor_has_left() {
    connect
    exec 7>&-
    finish
    expect_status 0
}

test_bad_messages_are_named() {
    local bytes message
    while IFS='|' read -r bytes message; do
        mkdir "$bytes" && cd "$bytes"
        connect
        say "$bytes"
        exec 7>&-
        finish
        expect_status 3
        expect_error "$message"
        cd ..
    done <<END
09|(9): the command is unknown
02|(2): the command is unknown
0000000010000000003f80000000|a track that was not asked for
01ffffffff00000000|a track that was not asked for
0000000000800000003f80000000|a negative row
0000000000000000007fc0000000|not a finite number
0000000000000000003f80000004|unknown interpolation
030000|ended in the middle
END
}

test_a_listener_that_is_no_editor_is_named() {
    start_editor
    printf 'HTTP/1.1 400 Bad Request\r\n' >&7
    run "$REPRISE" run demo --disable-display --set part=knot --set "rocket=$port"
    expect_status 3
    expect_error "127.0.0.1:$port does not answer as a Rocket editor does"
}

test_recording_and_replaying_open_no_connection() {
    start_editor
    run "$REPRISE" record demo --disable-display --set "rocket=$port" --iterations 2 -o a.rpr
    expect_status 0
    run "$REPRISE" play a.rpr --disable-display
    expect_status 0
    ! has_ended "$editor" || fail "the editor has had its one connection"
    expect_equal '' "$(hex heard)"
}

run_tests "$@"
