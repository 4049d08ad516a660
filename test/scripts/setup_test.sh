#!/usr/bin/env bash
# How the scripts install packages, on a pretended machine whose apt-get and sudo only take notes.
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

run_tests "$@"
