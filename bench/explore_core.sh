# shellcheck shell=bash
# How soon `explore` finds the crash of bench/combo_core.c, beside release 1. For bench/run, which
# provides the variables. The core's variants can be chosen in the environment.
# shellcheck disable=SC2154

readonly EXPLORE_CAP=15

# seconds_to_finding REPRISE SEED: until it is printed, or the cap where that takes longer.
seconds_to_finding() {
    local start=$EPOCHREALTIME taken=$EXPLORE_CAP search
    rm -rf found printed
    mkfifo printed
    "$1" explore libretro --core "$BUILD_DIR/bench/.libs/combo_libretro.so" -o found \
        --random-seed "$2" --seconds $EXPLORE_CAP >printed 2>output &
    search=$!
    if grep -q -m 1 'crashed with SIGABRT' printed; then
        taken=$(calculate "$EPOCHREALTIME - $start")
        kill $search 2>/dev/null || true
    fi
    wait $search || [[ $? != [23] ]] || { cat output >&2 && return 1; }
    calculate "($taken < $EXPLORE_CAP ? $taken : $EXPLORE_CAP)"
}

bench_explore_core() {
    local seed now=() old=()
    build_release_1
    for seed in {1..5}; do
        now+=("$(seconds_to_finding reprise "$seed")")
        old+=("$(seconds_to_finding "$release_1" "$seed")")
    done
    report "Explore a core's four presses (at most $EXPLORE_CAP s)" "$(median "${now[@]}") s" \
        "$(median "${old[@]}") s release 1" "$(median "${now[@]}")" '<=' 5 s
    for seed in {1..5}; do
        report "  seed $seed" "${now[seed - 1]} s" "${old[seed - 1]} s release 1"
    done
}
