# shellcheck shell=bash
# Times commands against each other, and prints the table of results.

# calculate EXPRESSION [DECIMALS]
calculate() {
    awk "BEGIN { printf \"%.${2:-2}f\", $1 }"
}

median() {
    printf '%s\n' "$@" | sort -g | sed -n "$((($# + 1) / 2))p"
}

# Runs a command, and shows its output only if it fails.
silently() {
    "$@" >output 2>&1 && return
    cat output >&2
    return 1
}

# race ROUNDS COMMAND...: runs the commands in turn, and leaves their median wall times in `seconds`.
race() {
    local commands=("${@:2}") times=() round i start
    for ((round = 0; round < $1; round++)); do
        for i in "${!commands[@]}"; do
            start=$EPOCHREALTIME
            silently eval "${commands[i]}"
            times[i]+=" $(calculate "$EPOCHREALTIME - $start" 6)"
        done
    done
    seconds=()
    for i in "${!commands[@]}"; do
        # shellcheck disable=SC2086,SC2034 # a list of numbers; for the caller
        seconds[i]=$(median ${times[i]})
    done
}

# twice_at_once COMMAND...
twice_at_once() {
    "$@" &
    "$@"
    wait $!
}

# peak_kilobytes COMMAND...: of its largest process, as the median of three runs.
peak_kilobytes() {
    local peaks=()
    while ((${#peaks[@]} < 3)); do
        silently env time -o peak -f %M "$@"
        peaks+=("$(<peak)")
    done
    median "${peaks[@]}"
}

row() {
    printf '| %-52s | %-22s | %-26s | %-32s |\n' "$@"
}

# report FIGURE MEASURED BASELINE [VALUE '<='|'>=' LIMIT [UNIT]]: the value is an expression.
report() {
    local verdict='' word=met
    if (($# > 3)); then
        [[ $(calculate "(($4) $5 $6)" 0) == 1 ]] || word=MISSED
        verdict="$(calculate "$4")${7:+ $7} $5 $6: $word"
    fi
    row "$1" "$2" "$3" "$verdict"
}
