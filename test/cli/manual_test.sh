#!/usr/bin/env bash
# The manual page as man shows it, and the completion as bash carries it out.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../support/lib.sh"

commands() {
    "$REPRISE" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\).*/\1/p'
}

flags_of() {
    "$REPRISE" "$1" --help | sed -n '/^Flags:/,$s/^  \(-., \)\?\(--[a-z-]*\).*/\2/p'
}

test_the_manual_page_has_every_command_and_flag_and_no_warning() {
    need groff
    run groff -man -ww -Tutf8 -P-cbou "$BUILD_DIR/reprise.1"
    expect_status 0
    expect_equal '' "$(<"$stderr")"
    expect_output "--expect 'N FIELD == VALUE'"
    local command flag
    for command in $(commands); do
        expect_output "   reprise $command"
        for flag in $(flags_of "$command"); do
            expect_output "$flag"
        done
    done
}

# completes TYPED EXPECTED: Tab after the first, in an interactive bash, runs the second.
completes() {
    local arguments
    # shellcheck disable=SC2016 # for the inner shell
    arguments=$(printf '%s\n' ". '$BUILD_DIR/completions/reprise'" 'reprise() { echo "$*"; }' \
        "reprise $1"$'\t' | TERM=dumb INPUTRC=/dev/null setsid --wait bash --norc -i 2>/dev/null)
    expect_equal "$2" "$arguments"
}

test_tab_completes_commands_engines_and_the_flags_of_the_command() {
    completes aud audit
    completes 'help aud' 'help audit'
    completes 'record adv' 'record adventure'
    completes '--set a=1 record --name play adv' '--set a=1 record --name play adventure'
    completes 'play --fas' 'play --fast'
    completes 'run --fas' 'run --fas'
    completes --vers --version
}

test_tab_completes_the_values_of_flags() {
    completes 'play --check state,scr' 'play --check state,screen'
    completes --record-mode=fast --record-mode=fast_playback
    completes '--record-mode=record --record-f' '--record-mode=record --record-file-name'
    completes '--record-mode=record adv' '--record-mode=record adventure'
    completes 'record --iterations adv' 'record --iterations adv'
}

test_tab_completes_files_folders_and_programs() {
    mkdir saves
    touch 'my walk.rpr' sample.rps
    completes 'play my' 'play my walk.rpr'
    completes 'play --game=my' 'play --game=my walk.rpr'
    completes 'run --home sa' 'run --home saves/'
    completes 'play a.rpr -- sha256su' 'play a.rpr -- sha256sum'
    completes 'play a.rpr -- game my' 'play a.rpr -- game my walk.rpr'
}

run_tests "$@"
