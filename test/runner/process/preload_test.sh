#!/usr/bin/env bash
# Starting an unmodified program, and saying why where that cannot work.
# shellcheck source=test/backends/preload/lib.sh
. "$(dirname "$0")/../../backends/preload/lib.sh"

# expect_refusal CAUSE PROGRAM
expect_refusal() {
    record a.rpr -- "$2"
    expect_status 2
    expect_error "$1"
    [[ ! -e a.rpr ]]
}

test_only_the_process_that_starts_sdl_takes_the_session() {
    cat >launcher <<END
#!/bin/sh
date +%s >now
"$GAME" no-such-scene
"$GAME" "\$@"
END
    chmod +x launcher
    script '4 end'
    "$REPRISE" build a.rps -o a.rpr -- ./launcher clocks
    (($(<now) > 1000000000))
    expect_match a.rpr -- ./launcher '{args}'
}

test_a_launcher_may_end_before_its_game_has_started() {
    local launcher=(sh -c "(while kill -0 \$\$ && grep -qv ' Z ' /proc/\$\$/stat; do :; done
        '$GAME' clocks) &")
    record a.rpr -- "${launcher[@]}"
    expect_output 'Recorded 5 iterations'
    expect_match a.rpr -- "${launcher[@]}"
}

test_a_game_may_change_its_folder_before_it_starts_sdl() {
    mkdir seed elsewhere
    echo seeded >seed/file
    record a.rpr --home seed -- env -C elsewhere "$GAME" entropy
    expect_match a.rpr -- sh -c "cat ~/file && '$GAME' entropy"
}

test_the_games_flags_stay_its_own() {
    record a.rpr -- "$GAME" entropy --random-seed=x
    run "$REPRISE" info a.rpr
    expect_output --random-seed=x
}

test_another_build_replays_under_another_file_name() {
    record a.rpr -- "$GAME" entropy
    cp "$GAME" other
    expect_match a.rpr -- ./other entropy
}

test_a_divergence_is_reported_and_can_be_accepted() {
    record a.rpr -- "$GAME" entropy
    run "$REPRISE" test a.rpr --report report -- "$GAME" home
    expect_status 1
    grep -q 'screen' report/index.html
    "$REPRISE" update a.rpr -- "$GAME" home
    expect_match a.rpr -- "$GAME" home
}

test_a_game_built_with_asan_replays() {
    local flags
    read -ra flags <<<"$(pkg-config --cflags --libs sdl2)"
    if nm "$GAME" | grep __asan_init >/dev/null; then
        cp "$GAME" game
    else
        cc -fsanitize=address -I"$SOURCE_DIR" -o game \
            "$SOURCE_DIR"/test/{support/show,backends/preload/{game,libc_scenes,sdl_scenes}}.c "${flags[@]}"
    fi
    for scene in clocks entropy; do
        record $scene.rpr -- ./game $scene
        expect_match $scene.rpr -- ./game $scene
    done
}

test_a_program_that_links_the_library_keeps_the_users_surroundings() {
    cat >linked.c <<'END'
#include <reprise/reprise.h>
#include <stdio.h>
#include <stdlib.h>
int main(void)
{
    fprintf(stderr, "> %s %s %d\n", getenv("HOME"), getenv("TZ"), !getenv("LD_PRELOAD"));
    return rp_key_from_name("A") < 0;
}
END
    local sanitizer=()
    nm "$GAME" | grep __asan_init >/dev/null && sanitizer=(clang '-fsanitize=address,undefined')
    "${sanitizer[@]:-cc}" -I"$SOURCE_DIR/include" -o linked linked.c \
        -L"$BUILD_DIR/.libs" -Wl,-rpath,"$BUILD_DIR/.libs" -lreprise
    TZ=EST5 record a.rpr -- ./linked
    expect_shown "$HOME EST5 1"
}

test_a_static_program_is_named() {
    echo 'int main(void) { return 0; }' | cc -static -x c -o game -
    expect_refusal 'static program' ./game
}

# other_sdl FUNCTION: a game on a library that has SDL_Init() and a function of another version.
other_sdl() {
    echo "int SDL_Init(int flags) { return flags; } void $1(void) {}" |
        cc -shared -fPIC -x c -o libother.so - "${@:2}"
    echo 'int SDL_Init(int); int main(void) { return SDL_Init(0); }' |
        cc -x c -o game - -L. -lother -Wl,-rpath,"$PWD"
}

test_sdl1_is_named() {
    other_sdl SDL_SetVideoMode
    expect_refusal 'it uses SDL1' ./game
    expect_error libsdl1.2-compat
}

test_an_sdl3_whose_calls_would_be_taken_for_sdl2s_is_named() {
    other_sdl SDL_GetWindowProperties
    expect_refusal 'it calls SDL3 without the versions of its symbols' ./game
}

run_tests "$@"
