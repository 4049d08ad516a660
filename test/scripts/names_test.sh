#!/usr/bin/env bash
# Which tests scripts/test selects by name, in a tree whose `make check` only says what it was given.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../support/lib.sh"

unset MAKEFLAGS MFLAGS MAKELEVEL BUILD_NAME CFLAGS

select_by() {
    mkdir -p scripts build
    cp "$SOURCE_DIR"/scripts/{test,setup.sh} scripts/
    touch scripts/packages.txt
    cat >build/Makefile <<'END'
TESTS = test/a/unit test/a/b/one_test.sh test/ab/two_test.sh test/ab/unit
check_PROGRAMS = test/a/unit test/ab/unit test/support/tool
test_a_unit_SOURCES = test/a/main.c test/a/c/three_test.c test/a/c/four_test.c
test_ab_unit_SOURCES = test/ab/five_test.c test/a/b/shared.c
check: ; @$(FIRST) printf '%s\n' 'runs $(TESTS)' 'builds $(strip $(check_PROGRAMS))' 'flags $(CFLAGS)'
END
    echo "sdl3_summary = ${summary-yes}" >>build/Makefile
    run scripts/test "$@"
}

expect_to_run() {
    expect_status 0
    expect_equal "runs $*" "$(grep ^runs "$stdout")"
}

expect_refusal() {
    expect_status 2
    expect_error "$1"
    expect_equal '' "$(<"$stdout")"
}

test_without_a_name_everything_runs() {
    select_by
    expect_to_run test/a/unit test/a/b/one_test.sh test/ab/two_test.sh test/ab/unit
}

test_a_folder_selects_all_below_it_however_it_is_written() {
    local name
    for name in a a/ test/a test/a/ ./test/a; do
        select_by "$name"
        expect_to_run test/a/unit test/a/b/one_test.sh
    done
    select_by a/b
    expect_to_run test/a/b/one_test.sh
}

test_c_tests_select_the_program_that_holds_them() {
    select_by a/c
    expect_to_run test/a/unit
    select_by ab/five_test.c
    expect_to_run test/ab/unit
}

test_several_names_run_each_file_once() {
    select_by test/ab/two_test.sh a/b ab
    expect_to_run test/ab/two_test.sh test/a/b/one_test.sh test/ab/unit
}

test_helpers_are_built_but_no_other_test_programs() {
    select_by a/b
    expect_equal 'builds test/support/tool' "$(grep ^builds "$stdout")"
}

test_an_unknown_name_is_refused_even_among_known_ones() {
    local name
    for name in nothing a/b/one support helper ''; do
        select_by a "$name"
        expect_refusal "no tests in '$name'"
    done
}

test_arguments_for_make_reach_it() {
    select_by -j 3 a/b CFLAGS='-O1 -g' -k
    expect_to_run test/a/b/one_test.sh
    expect_output 'flags -O1 -g'
    select_by -j1 TESTS=test/ab/unit
    expect_to_run test/ab/unit
    select_by a TESTS=test/ab/unit
    expect_refusal 'not both'
}

test_the_last_words_tell_of_a_lack_of_sdl3_and_leave_the_status_alone() {
    select_by
    expect_equal '' "$(<"$stderr")"
    local summary='no, as asked'
    select_by
    expect_status 0
    expect_equal 'The SDL3 tests were skipped: this build has no SDL3, as asked.' "$(<"$stderr")"
    select_by FIRST='false &&'
    expect_status 2
    expect_error 'The SDL3 tests were skipped'
}

run_tests "$@"
