#!/usr/bin/env bash
# What `reprise init` writes, and what it leaves alone.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../support/lib.sh"

test_init_writes_the_file_the_folder_and_the_attributes() {
    run "$REPRISE" init --watch player --watch 'g_*' -- build/game '{args}'
    expect_status 0
    expect_output 'reprise record '
    expect_equal $'[project]\ncommand = build/game {args}\nrecordings = tests\nwatch = player, g_*' "$(<reprise.ini)"
    expect_equal '*.rpr binary diff=reprise' "$(<.gitattributes)"
    [[ -d tests ]]
}

test_init_refuses_a_malformed_name_to_watch() {
    run "$REPRISE" init --watch player --watch 'a b' -- game
    expect_status 2
    expect_error "--watch 'a b': expected one variable"
    [[ ! -e reprise.ini && ! -e tests && ! -e .gitattributes ]]
}

test_the_command_reads_back_word_for_word() {
    # shellcheck disable=SC2016 # it is to stay as it is
    local words=('a b' "it's #1 ; really" '$HOME' '' "back\\" '"' 'é')
    # shellcheck disable=SC2016 # for the inner shell
    "$REPRISE" init -- sh -c 'printf "%s\n" "$@" >&2' sh "${words[@]}"
    run "$REPRISE" run --disable-display
    expect_equal "$(printf '%s\n' "${words[@]}")" "$(head -n ${#words[@]} "$stderr")"
}

test_init_only_adds_to_the_attributes_and_only_once() {
    printf '*.png binary\r\n*.c text' >.gitattributes
    mkdir tests
    touch tests/unit.c
    "$REPRISE" init -- game
    "$REPRISE" init -- game
    expect_equal $'*.png binary\r\n*.c text\r\n*.rpr binary diff=reprise\r' "$(<.gitattributes)"
    [[ -e tests/unit.c ]]
}

test_init_overwrites_no_project_file() {
    echo 'not even valid' >reprise.ini
    run "$REPRISE" init -- game
    expect_status 2
    expect_error 'reprise.ini exists already'
    expect_equal 'not even valid' "$(<reprise.ini)"
    [[ ! -e tests && ! -e .gitattributes ]]
}

test_init_needs_a_command_that_fits_in_the_file() {
    run "$REPRISE" init
    expect_status 2
    run "$REPRISE" init -- game $'a\njobs = 1'
    expect_status 2
    [[ ! -e reprise.ini ]]
}

run_tests "$@"
