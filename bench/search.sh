# shellcheck shell=bash
# Explore and minimize on a program that is slow to start, beside release 1. For bench/run, which
# provides the variables.
# shellcheck disable=SC2154

# A minute with three presses a second, among which are the three that crash the game.
write_failing_minute() {
    local at key keys=(A B C D E F G H)
    printf '%s\n' 'reprise 1' 'program slow_start' 'seed 1'
    for ((at = 10; at < 3590; at += 20)); do
        case $at in
        910) key=Q ;;
        2010) key=J ;;
        3570) key=X ;;
        *) key=${keys[at * at / 7 % 8]} ;;
        esac
        press "$key" $at
    done
    echo '3600 end'
}

# The work in each frame, which no checkpoint can save: none, and about 0.1 ms.
readonly FRAME_STEPS=(0 50000) FRAME_KINDS=('idle frames' 'busy frames') EXPLORE_SECONDS=60

bench_minimize() {
    local i
    build_release_1
    write_failing_minute >minute.rps
    for i in 0 1; do
        race 1 "reprise minimize minute.rps -o now.rps -- slow_start ${FRAME_STEPS[i]}" \
            "${release_1@Q} minimize minute.rps -o old.rps -- slow_start ${FRAME_STEPS[i]}"
        cmp <(grep ' key ' now.rps) <(grep ' key ' old.rps)
        report "Minimize after a slow start: ${FRAME_KINDS[i]}" "$(calculate "${seconds[0]}") s" \
            "$(calculate "${seconds[1]}") s release 1" "${seconds[1]} / ${seconds[0]}" '>=' 10 times
    done
}

# new_iterations_a_second REPRISE STEPS
new_iterations_a_second() {
    silently "$1" explore -o found --seconds $EXPLORE_SECONDS -- slow_start "$2" sound
    calculate "$(sed -n 's/.* with \([0-9]*\) iterations of new input.*/\1/p' output) / $EXPLORE_SECONDS" 0
}

bench_explore() {
    local i now old
    build_release_1
    for i in 0 1; do
        now=$(new_iterations_a_second reprise "${FRAME_STEPS[i]}")
        old=$(new_iterations_a_second "$release_1" "${FRAME_STEPS[i]}")
        report "Explore after a slow start: ${FRAME_KINDS[i]}" "$now a second" "$old release 1" \
            "$now / $old" '>=' 10 times
    done
}
