# shellcheck shell=bash
# Bash completion for reprise. The build appends three functions, made from the program's tables:
# _reprise_flags COMMAND prints its flags; _reprise_operands COMMAND and _reprise_values FLAG print
# `files`, `folders` or `words WORD...`, and the last prints nothing for a flag without a value.

# _reprise_offer TYPED KIND [WORD...]
_reprise_offer() {
    case $2 in
    files) compopt -o default ;;
    folders) compopt -o dirnames ;;
    words)
        local before=${1%"${1##*,}"} # of a list with commas, only the last item is completed
        mapfile -t COMPREPLY < <(compgen -P "$before" -W "${*:3}" -- "${1##*,}")
        ;;
    esac
}

_reprise() {
    local typed=$2 command='' flag='' word index offer
    COMPREPLY=()

    # Bash splits `--set a=1` and `--game=x` at the equals sign.
    for ((index = 1; index < COMP_CWORD; index++)); do
        word=${COMP_WORDS[index]}
        if [[ $word == -- ]]; then
            compopt -o default -o bashdefault
            ((index + 1 < COMP_CWORD)) || mapfile -t COMPREPLY < <(compgen -c -- "$typed")
            return
        elif [[ $word == = ]]; then
            flag=${flag:-=}
        elif [[ -n $flag ]]; then
            [[ $flag != --record-mode ]] || command=${command:-record}
            flag=''
        elif [[ $word == -* ]]; then
            [[ -z $(_reprise_values "$word") ]] || flag=$word
        else
            command=${command:-$word}
        fi
    done

    if [[ -n $flag ]]; then
        offer=$(_reprise_values "$flag")
    elif [[ ${COMP_WORDS[COMP_CWORD]} == = ]]; then
        return
    elif [[ $typed == -* && $COMP_LINE == *--record-mode* ]]; then
        offer="words $(_reprise_flags '') $(_reprise_flags "$command")"
    elif [[ $typed == -* ]]; then
        offer="words $(_reprise_flags "$command")"
    else
        offer=$(_reprise_operands "$command")
    fi
    # shellcheck disable=SC2086 # the offer is a list of plain words
    _reprise_offer "$typed" ${offer:-words}
}

complete -F _reprise reprise
