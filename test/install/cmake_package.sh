# shellcheck shell=bash disable=SC2154 # install_test.sh has sourced installations.sh
# shellcheck disable=SC2016 # the variables in single quotes are CMake's
# The installed CMake package: find_package(Reprise) and reprise_add_tests().

# write_project LANGUAGE LINE...
write_project() {
    need cmake
    install_any
    printf '%s\n' 'cmake_minimum_required(VERSION 3.17)' "project(game $1)" "${@:2}" >CMakeLists.txt
    export CFLAGS=${cflags[*]}
}

# write_game_project LINE...: with the target `game`, which needs no compiler and no SDL. It notes
# where and how it was started, and then becomes a program with the hooks.
write_game_project() {
    write_project NONE 'find_package(Reprise REQUIRED)' 'enable_testing()' \
        'add_executable(game IMPORTED)' \
        "set_target_properties(game PROPERTIES IMPORTED_LOCATION [[$PWD/game]])" "$@"
    [[ -e $shared/namesake ]] || cc "${cflags[@]}" -o "$shared/namesake" \
        "$SOURCE_DIR/test/install/namesake.c" -I"$prefix/include" -L"$prefix/lib" -lreprise
    printf '%s\n' '#!/bin/sh' "printf '<%s>' \"\$(pwd -P)\" \"\$@\" >&2" "exec '$shared/namesake'" >game
    chmod +x game
}

# write_script FILE [LINE...]
write_script() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' 'reprise 1' 'program namesake' "${@:2}" '3 end' >"$1"
}

# A script that fails, so that the result shows what the game printed.
write_failing_script() {
    write_script "$@" '1 expect nothing == 1'
}

run_ctest() {
    run env -C build ctest --output-on-failure "$@"
}

# expect_cmake_error TEXT [ARGUMENT...]: CMake breaks the lines of a message where it likes.
expect_cmake_error() {
    rm -rf build
    run cmake -B build "${@:2}"
    expect_status 1
    [[ $(tr -s ' \n' ' ' <"$stderr") == *"$1"* ]] || fail "expected '$1' on standard error"
}

test_ctest_gets_the_files_that_reprise_test_chooses_whatever_their_names() {
    local name folder='odd [folder]* $x'
    write_game_project "reprise_add_tests(game [[$folder]] NAME all)"
    for name in a.rps LOUD.RPS 'two words.rps' 'a;b.rps' 'open[.rps' 'a]==].rps' 'q"${x}$<1:y>#.rps' \
        'back\slash.rps' $'two\nlines.rps' -dash.rps ñ.rps deep/er/b.rps folder.rpr/c.rps \
        .hidden.rps .hidden/d.rps notes.txt ../elsewhere/e.rps; do
        write_script "$folder/$name"
    done
    reprise build "$folder/a.rps" -o "$folder/built.rpr" -- ./game
    mkfifo "$folder/pipe.rpr"
    ln -s ../elsewhere "$folder/linked"
    ln -s a.rps "$folder/same.rps"
    cmake -B build

    run reprise test "$folder" --json -- ./game
    expect_json length 15
    local chosen
    chosen=$(jq -c --arg folder "$folder" 'map("all" + (.file | ltrimstr($folder))) | sort' "$stdout")
    run_ctest --show-only=json-v1
    expect_json '[.tests[].name] | sort' "$chosen"
    run_ctest
    expect_output '0 tests failed out of 15'
}

test_ctest_fails_on_a_missing_or_empty_folder_and_notices_new_files() {
    write_game_project 'reprise_add_tests(game "${PROJECT_SOURCE_DIR}/tests/")'
    cmake -B build
    run_ctest
    expect_status 8
    expect_output 'No such file'
    mkdir tests
    run_ctest
    expect_status 8
    expect_output 'there is no .rpr or .rps file'
    write_script tests/new.rps
    run_ctest -L reprise
    expect_status 0
    expect_output 'game/tests/new.rps'
}

test_ctest_runs_the_game_with_its_recorded_arguments_at_the_top_or_beside_reprise_ini() {
    write_game_project 'add_subdirectory(part/tests)'
    write_failing_script part/tests/a.rps 'arguments --level "the docks"'
    echo 'reprise_add_tests(game .)' >part/tests/CMakeLists.txt
    cmake -B build
    run_ctest
    expect_output "<$(pwd -P)><--level><the docks>"
    echo '[project]' >part/reprise.ini
    cmake -B build
    run_ctest
    expect_output "<$(pwd -P)/part><--level><the docks>"
}

test_the_options_of_reprise_add_tests_reach_the_tests() {
    write_game_project \
        'reprise_add_tests(game fails WORKING_DIRECTORY "my data" ARGS -x "a;b c" {args})' \
        'reprise_add_tests(game fails NAME bare ARGS)' \
        'reprise_add_tests(game runs FLAGS --strict PROPERTIES LABELS "slow;long")'
    mkdir 'my data'
    write_failing_script fails/a.rps 'arguments own'
    write_script runs/a.rps
    cmake -B build
    run_ctest -R game/fails
    expect_output "<$(pwd -P)/my data><-x><a;b c><own>"
    run_ctest -R bare/a.rps
    expect_output "<$(pwd -P)>calls from"
    run_ctest -L long
    expect_output '1 tests failed out of 1'
    expect_output unchecked
}

test_ctest_takes_the_game_of_the_configuration_that_it_is_given() {
    need ninja
    write_game_project 'set_target_properties(game PROPERTIES IMPORTED_LOCATION_RELEASE /missing)' \
        'reprise_add_tests(game tests)'
    write_script tests/a.rps
    cmake -B build -G 'Ninja Multi-Config'
    run_ctest -C debug
    expect_output '0 tests failed out of 1'
    run_ctest -C Release
    expect_status 8
    expect_output /missing
    run_ctest
    expect_status 8
    expect_error 'Missing "-C <config>"'
}

test_a_wrong_call_of_reprise_add_tests_is_explained() {
    local call message
    while IFS='|' read -r call message; do
        write_game_project "$call"
        expect_cmake_error "$message"
    done <<'END'
reprise_add_tests(gmae tests)|there is no target 'gmae'
reprise_add_tests(game "")|the name of the folder is empty
reprise_add_tests(game tests --strict)|'--strict' is none of NAME,
reprise_add_tests(game tests WORKING_DIRECTORY)|WORKING_DIRECTORY needs a value
reprise_add_tests(Reprise::plugin tests)|is neither a program nor a plug-in
reprise_add_tests(Reprise::reprise tests ARGS -x)|takes no ARGS
END
    write_game_project 'reprise_add_tests(game a/tests)' 'reprise_add_tests(game b/tests)'
    expect_cmake_error 'give these another NAME'
    write_game_project 'reprise_add_tests(game tests)'
    sed -i /enable_testing/d CMakeLists.txt
    expect_cmake_error 'call enable_testing() first'
    cmake -B build -DBUILD_TESTING=OFF
}

test_find_package_takes_this_version_for_an_earlier_one_and_no_later_one() {
    install_any
    local own wanted
    own=$(pkg-config --modversion reprise)
    write_project NONE 'find_package(Reprise REQUIRED)' 'find_package(Reprise 0.1 REQUIRED)' \
        "find_package(Reprise $own EXACT REQUIRED)" "find_package(Reprise 0.1...$own REQUIRED)"
    cmake -B build
    for wanted in "$own.1" '0.1 EXACT' 0.1...0.2 "0.1...<$own"; do
        write_project NONE "find_package(Reprise $wanted REQUIRED)"
        expect_cmake_error "version: $own"
    done
}

test_without_sdl_the_cmake_package_says_why_it_lacks_that_target() {
    install_any
    install_text_without sdl
    local package=-DReprise_DIR=$PWD$prefix/lib/cmake/Reprise
    write_project NONE 'find_package(Reprise REQUIRED COMPONENTS reprise OPTIONAL_COMPONENTS sdl)' \
        'if(TARGET Reprise::sdl OR Reprise_sdl_FOUND)' 'message(FATAL_ERROR "it has SDL")' 'endif()'
    cmake -B build "$package"
    write_project NONE 'find_package(Reprise REQUIRED COMPONENTS sdl)'
    expect_cmake_error 'There is no Reprise::sdl: this Reprise was built --without-sdl.' "$package"
    write_project NONE 'find_package(Reprise REQUIRED COMPONENTS sdl3)'
    expect_cmake_error 'There is no Reprise::sdl3: this Reprise was built --without-sdl.' "$package"
    write_project NONE 'find_package(Reprise REQUIRED COMPONENTS sld)'
    expect_cmake_error 'There is no Reprise::sld: the components are' "$package"
}

test_without_sdl3_the_example_builds_for_sdl2_and_the_cmake_package_says_why() {
    has_sdl || skip 'this build has no SDL'
    install_any
    install_text_without sdl3
    expect_equal '' "$(list_files "$PWD$prefix" | grep sdl3 || true)"
    local package=-DReprise_DIR=$PWD$prefix/lib/cmake/Reprise
    write_project NONE 'find_package(Reprise REQUIRED COMPONENTS sdl3)'
    expect_cmake_error 'There is no Reprise::sdl3: this Reprise was built without SDL3.' "$package"
    cmake -S "$shared/examples/catch" -B example "$package"
    expect_equal 'catch-hooked catch-plain catch-plugin' \
        "$(basename -s .dir example/CMakeFiles/catch-*.dir | paste -sd' ')"
}

test_a_game_needs_the_cmake_package_of_its_own_sdl_and_not_the_other() {
    has_sdl3 || skip 'this build has no SDL3'
    local component own other debian_package
    while read -r component own other debian_package; do
        write_project C "find_package(Reprise REQUIRED COMPONENTS $component)" \
            "add_library($other::$other INTERFACE IMPORTED)"
        expect_cmake_error "or later was not found; Debian has it in $debian_package." \
            "-DCMAKE_DISABLE_FIND_PACKAGE_$own=ON"
        rm -r build
        cmake -B build
        write_project C 'find_package(Reprise REQUIRED)' "if(NOT TARGET Reprise::$component)" \
            'message(FATAL_ERROR "it is missing")' 'endif()'
        cmake -B build "-DCMAKE_DISABLE_FIND_PACKAGE_$other=ON"
    done <<'END'
sdl SDL2 SDL3 libsdl2-dev
sdl3 SDL3 SDL2 libsdl3-dev
END
}

test_find_package_leaves_sdl_alone_where_other_components_are_asked_for() {
    write_project NONE 'find_package(Reprise REQUIRED COMPONENTS program)' \
        'add_library(SDL2::SDL2 INTERFACE IMPORTED)' 'add_library(SDL3::SDL3 INTERFACE IMPORTED)'
    cmake -B build
}

# The games with the hooks call only their SDL's library, which then has to find libreprise by itself.
test_the_cmake_package_works_in_a_prefix_that_was_moved() {
    copy_example
    sed -i '/rp_describe(/s/.*/rp_sdl_open_or_exit("catch", \&argc, argv);/; /void describe/,/^}/d' \
        hooked.c sdl3.c
    rm tests/hooked/*
    printf '%s\n' 'reprise 1' 'engine catch' '3 end' >tests/hooked/a.rps
    write_project C 'find_package(Reprise REQUIRED)' 'enable_testing()' \
        'add_executable(plain plain.c rules.c)' 'target_link_libraries(plain SDL2::SDL2)' \
        'add_executable(hooked hooked.c rules.c)' 'target_link_libraries(hooked Reprise::sdl)' \
        'reprise_add_tests(plain tests/plain FLAGS --strict)' 'reprise_add_tests(hooked tests/hooked)'
    ! has_sdl3 || printf '%s\n' >>CMakeLists.txt \
        'add_executable(plain3 sdl3.c rules.c)' 'target_link_libraries(plain3 SDL3::SDL3)' \
        'add_executable(hooked3 sdl3.c rules.c)' 'target_link_libraries(hooked3 Reprise::sdl3)' \
        'reprise_add_tests(plain3 tests/plain FLAGS --strict)' 'reprise_add_tests(hooked3 tests/hooked)'
    unset LD_LIBRARY_PATH PKG_CONFIG_PATH
    (
        mv "$prefix" 'new place'
        trap 'mv "new place" "$prefix"' EXIT
        cmake -B build -DCMAKE_PREFIX_PATH="$PWD/new place"
        cmake --build build
        run_ctest
        expect_output "0 tests failed out of $((3 * programs / 2))"
    )
}
