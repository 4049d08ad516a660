# shellcheck shell=bash disable=SC2154 # install_test.sh has sourced installations.sh
# The example's suite under each build system, against an installed Reprise.

# The example has two programs for each SDL, and each of them runs two files.
programs=2
! has_sdl3 || programs=4
readonly programs

# The basket misses the first apple, and is drawn elsewhere in every recording.
break_the_game() {
    sed -i 's/BASKET_SPEED = 3/BASKET_SPEED = 9/' rules.c
}

test_the_example_passes_under_cmake_until_the_game_is_broken() {
    need cmake
    copy_example
    unset LD_LIBRARY_PATH
    cmake -B build
    cmake --build build
    run env -C build ctest
    expect_status 0
    expect_output "0 tests failed out of $((2 * programs + 2))" # the plug-in has two more
    expect_output 'catch-plugin/hooked/first-apple.rps'
    expect_equal '' "$(readelf -d build/catch-*plain build/libcatch-plugin.so | grep libreprise || true)"

    break_the_game
    cmake --build build
    run env -C build ctest --output-on-failure
    expect_status 8
    expect_output "$((2 * programs + 2)) tests failed out of $((2 * programs + 2))"
    expect_equal $((3 * programs / 2 + 1)) "$(grep -c '^diverged ' "$stdout")"
}

test_the_example_passes_under_meson_until_the_game_is_broken() {
    need meson ninja
    copy_example
    meson setup build
    run meson test -C build
    expect_status 0
    expect_equal $programs "$(grep -c ' 2 subtests passed' "$stdout")"

    break_the_game
    run meson test -C build
    expect_status $programs # the number of tests that failed
    expect_equal $programs "$(jq --slurp 'map(select(.stdout | contains("# diverged"))) | length' \
        build/meson-logs/testlog.json)"
}

test_the_example_passes_under_automake_until_the_game_is_broken() {
    need autoreconf
    copy_example
    autoreconf --install
    mkdir build
    env -C build ../configure --quiet
    run make -C build check
    expect_status 0
    expect_output '# PASS:  4'

    break_the_game
    run make -C build check
    expect_status 2
    expect_output '# FAIL:  4'
    expect_output '# ERROR: 0'
    expect_output 'diverged'
}
