# shellcheck shell=bash
# A short script and its recording, for the tests of the commands that look into files.

# Writes walk.rps as dump would, and builds it into walk.rpr, with several blocks.
build_walk() {
    cat >walk.rps <<'SCRIPT'
reprise 1
engine adventure
name A walk
seed 42

0        key down Escape
1        key up Escape
40       mark door
40       mouse move 120 150
42       mouse down left
43@30ms  mouse up left
60       lag 5ms
90       text "héllo"
200      end
SCRIPT
    "$REPRISE" build walk.rps -o walk.rpr --keyframe-period 2000
}

# cut_short FILE PERCENT: prints the start of a file.
cut_short() {
    head -c $(($(wc -c <"$1") * $2 / 100)) "$1"
}
