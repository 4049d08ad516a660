# shellcheck shell=bash
# Seeks in the player. For bench/run, which provides the variables.
# shellcheck disable=SC2154

# seek_in NAME ITERATIONS COMMAND...: with the timed lines on standard input.
seek_in() {
    local result seek longest_seek step longest_step played length
    { printf 'reprise 1\nprogram game\nseed 1\n' && sort -n -s && echo "$2 end"; } >game.rps
    silently reprise build game.rps -o game.rpr --force -- "${@:3}"
    length=$(reprise info game.rpr | awk '$1 == "duration" { print $2 }')
    silently ./measure seek game.rpr "${*:3}"
    result=$(tail -n 1 output)
    read -r seek longest_seek step longest_step played <<<"$result"
    report "Seek in ${length%.*} of $1: longest" "$longest_seek ms, median $seek" \
        "$((played / 2)) ms from the start" "$longest_seek" '<=' 400 ms
    report "Step back in ${length%.*} of $1: longest" "$longest_step ms, median $step" \
        "$seek ms for a seek" "$longest_step" '<=' 100 ms
}

# Like `reprise`, the tool looks for the preload beside itself.
bench_seek() {
    cp "$BUILD_DIR/bench/measure" .
    ln -sfn "$BUILD_DIR/.libs" .libs
    seek_in 'Chocolate Doom' 21000 chocolate-doom </dev/null # which plays its demos
    seek_in 'Steel Sky' 35000 scummvm --gfx-mode=surfacesdl \
        -p /usr/share/scummvm/beneath-a-steel-sky sky < <(
            press Escape 100 200 300 400
            for at in {1200..33200..1600}; do
                click "$at" 290 175
                click $((at + 800)) 194 175
            done
        )
}
