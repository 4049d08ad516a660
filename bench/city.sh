# shellcheck shell=bash
# The engine city, beside release 1. For bench/run, which provides the variables.
# shellcheck disable=SC2154

# race_city FIGURE ROUNDS PATH: on one core, so that the number of cores does not count.
race_city() {
    race "$2" "reprise test -j 1 ${3@Q}" "${release_1@Q} test -j 1 ${3@Q}"
    report "test of $1" "$(calculate "${seconds[0]}") s" "$(calculate "${seconds[1]}") s release 1" \
        "${seconds[1]} / ${seconds[0]}" '>=' 2 times
}

bench_city() {
    local recordings=$root/engines/city/recordings
    build_release_1
    race_city "city's missions, all checks" 9 "$recordings/missions.rpr"
    race_city "all of city's recordings" 5 "$recordings"
}
