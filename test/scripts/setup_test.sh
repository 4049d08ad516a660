#!/usr/bin/env bash
# How the scripts install packages and fetch SDL3, on a pretended machine whose apt-get, sudo and
# micromamba only take notes.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../support/lib.sh"

# pretend PROGRAM BODY
pretend() {
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

# make_machine USER_ID
make_machine() {
    local program
    mkdir bin scripts
    for program in bash dirname env getconf rm tr; do
        ln -s "$(command -v "$program")" bin/
    done
    pretend id "echo $1"
    pretend apt-get 'echo "apt-get $*" >>notes'
    pretend sudo 'echo sudo >>notes; "$@"'
    cp "$SOURCE_DIR/scripts/setup.sh" scripts/
    printf '%s\n' '# a comment' '' 'build present true' 'build absent false' 'test other false' \
        >scripts/packages.txt
}

install_for() {
    run env PATH="$PWD/bin" bash -c ". scripts/setup.sh; install_packages $1"
}

test_only_what_is_missing_for_the_purpose_is_installed_and_named() {
    make_machine 0
    install_for build
    expect_status 0
    expect_equal 'Installing absent' "$(<"$stderr")"
    grep -q 'install .*recommends absent$' notes
    expect_equal 0 "$(grep -c sudo notes)"
}

test_a_user_other_than_root_goes_through_sudo() {
    make_machine 1000
    install_for 'build test'
    expect_error 'Installing absent other'
    grep -q sudo notes
}

test_nothing_is_run_where_nothing_is_missing() {
    make_machine 1000
    install_for lint
    expect_status 0
    test ! -e notes
}

test_a_failed_installation_fails_the_script() {
    make_machine 0
    pretend apt-get 'exit 100'
    install_for build
    expect_status 100
}

test_other_systems_get_a_list_of_what_is_missing() {
    make_machine 0
    rm bin/apt-get
    install_for build
    expect_status 1
    expect_error 'Please install what Debian calls: absent'
}

# Its configure looks for SDL3 as the real one does, and lists the packages that it could see.
make_machine_without_sdl3() {
    need pkg-config
    make_machine 0
    local program
    for program in cat cp grep mkdir mv pkg-config sed; do
        ln -s "$(command -v "$program")" bin/
    done
    cp "$SOURCE_DIR/scripts/test" scripts/
    : >scripts/packages.txt
    touch Makefile.in notes
    pretend make true
    # shellcheck disable=SC2016 # for that shell
    pretend configure 'summary="no, since pkg-config finds no sdl3"
        ! pkg-config sdl3 || summary=yes
        echo "sdl3_summary = $summary" >Makefile
        echo configure $(pkg-config --list-all | sed "s/ .*//") >>../notes'
    mv bin/configure .
    unset PKG_CONFIG_PATH BUILD_NAME CONFIGURE_FLAGS
    export PKG_CONFIG_LIBDIR=$PWD/system
}

add_micromamba() {
    # shellcheck disable=SC2016 # for that shell
    pretend micromamba 'echo fetch >>notes
        until [ "$1" = --prefix ]; do shift; done
        mkdir -p "$2/lib/pkgconfig"
        for name in ogg sdl3; do
            printf "prefix=$2\nName: $name\nDescription:\nVersion: 3.2.0\n" >"$2/lib/pkgconfig/$name.pc"
        done'
}

# set_up [VARIABLE=VALUE...]
set_up() {
    run env PATH="$PWD/bin" "$@" bash -ec '. scripts/setup.sh; configure_build'
    expect_status 0
}

run_the_tests() {
    run env PATH="$PWD/bin" scripts/test
    expect_status 0
}

expect_notes() {
    expect_equal "$1" "$(paste -sd, notes)"
}

test_sdl3_is_fetched_once_for_all_builds_and_configure_sees_nothing_else_of_it() {
    make_machine_without_sdl3
    add_micromamba
    set_up
    set_up
    set_up BUILD_NAME=build.other
    expect_notes 'fetch,configure sdl3,configure sdl3'
}

test_sdl3_is_not_fetched_where_it_is_installed_or_unwanted() {
    make_machine_without_sdl3
    add_micromamba
    set_up BUILD_NAME=build.a CONFIGURE_FLAGS=--without-sdl
    set_up BUILD_NAME=build.b CONFIGURE_FLAGS=--without-sdl3
    mkdir system
    printf '%s\n' 'Name: sdl3' Description: 'Version: 3.2.0' >system/sdl3.pc
    set_up
    expect_notes 'configure,configure,configure sdl3'
}

test_sdl3_is_fetched_again_in_a_checkout_that_was_moved() {
    mkdir old
    cd old
    make_machine_without_sdl3
    add_micromamba
    set_up
    mv ../old ../new
    cd ../new
    set_up BUILD_NAME=build.other
    expect_notes 'fetch,configure sdl3,fetch,configure sdl3'
}

test_a_failed_fetch_is_no_failure_and_only_the_tests_try_again() {
    make_machine_without_sdl3
    pretend micromamba 'echo fetch >>notes; echo no network; exit 1'
    set_up
    expect_error 'goes on without SDL3'
    expect_equal 'no network' "$(<"$(sed -n 's/.* See //p' "$stderr")")"
    set_up
    expect_notes fetch,configure
    add_micromamba
    run_the_tests
    expect_notes 'fetch,configure,fetch,configure sdl3'
}

test_without_micromamba_the_tests_end_with_advice_that_works() {
    make_machine_without_sdl3
    run_the_tests
    expect_error 'The SDL3 tests were skipped: this build has no SDL3'
    [[ $(tail -n 1 "$stderr") == *libsdl3-dev*micromamba* ]] || fail 'the last line gives no advice'
    add_micromamba
    run_the_tests
    expect_notes 'configure,fetch,configure sdl3'
    expect_equal 0 "$(grep -c skipped "$stderr")"
}

run_tests "$@"
