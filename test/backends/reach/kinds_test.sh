#!/usr/bin/env bash
# Games that come by their SDL in another way than by linking the shared SDL2.
# shellcheck source=test/backends/reach/lib.sh
. "$(dirname "$0")/lib.sh"

readonly PYTHON=/usr/bin/python3 # the one that has Debian's pygame

# expect_reached WORD...: the game gets the script's date and key, its picture and sound are checked
# and come out the same again, and they depend on the key.
expect_reached() {
    choose_game "$@"
    script '5 key down A' '12 quit'
    run "$REPRISE" build a.rps -o a.rpr -- "${game[@]}"
    expect_status 0
    expect_match a.rpr -- "${game[@]}"
    expect_json '[.checked.screen >= 12, .checked.audio >= 12, .warnings]' '[true,true,[]]'
    expect_equal $'date 1000000000\nkey a' "$(shown | uniq)" # it may be started again
    "$BUILD_DIR/test/backends/preload/drop-input" all a.rpr >idle.rpr
    play idle.rpr --json -- "${game[@]}"
    expect_json '[.result, .first_divergence.iteration]' '["diverged",5]'
}

test_a_setgid_game_is_recorded() {
    compile game.c -lSDL2
    local group
    group=$(id -G | tr ' ' '\n' | grep -vx "$(id -g)" | head -1) || group=1
    chgrp "$group" game || skip 'the user has only one group'
    chmod g+s game
    expect_reached ./game
}

test_a_game_may_find_sdl_with_dlsym() {
    compile game.c -DLOOKS_UP -ldl
    expect_reached ./game
}

compile_with_sdl_inside() {
    local libraries
    read -ra libraries <<<"$(pkg-config --static --libs sdl2 | sed 's/-lSDL2\b//g')"
    compile game.c -l:libSDL2.a "${libraries[@]}" "$@"
    [[ $(ldd game) != *libSDL2* ]]
}

test_a_game_may_have_sdl_linked_into_it() {
    compile_with_sdl_inside
    expect_reached ./game
}

test_such_a_game_may_export_sdls_names() {
    compile_with_sdl_inside -rdynamic
    expect_reached ./game
}

# As pygame's packages from PyPI do.
test_a_module_may_bring_a_copy_of_sdl_under_another_name() {
    LC_ALL=C sed 's/libSDL2-2\.0\.so/libSDL2-own.so/' \
        "$(pkg-config --variable=libdir sdl2)/libSDL2-2.0.so.0" >libSDL2-own.so.0
    compile game.c -shared -fPIC ./libSDL2-own.so.0 -Wl,-rpath,"$PWD"
    [[ $(ldd game) != *libSDL2-2.0* ]]
    expect_reached "$PYTHON" -c 'import ctypes; ctypes.CDLL("./game").main()'
}

# record_newer_sdl VARIABLE VERSION: a game whose own SDL has a long jump table of that version.
record_newer_sdl() {
    cc -x c -o game - -ldl -DVARIABLE="\"$1\"" -DVERSION="$2" <<'END'
#include <dlfcn.h>
#include <stdlib.h>
int main(void)
{
    static void (*table[5000])(void);
    void *library = dlopen(getenv(VARIABLE), RTLD_NOW);
    int (*fill)(unsigned, void *, unsigned) = dlsym(library, "SDL_DYNAPI_entry");
    if (fill(VERSION, table, sizeof table) == 0)
        table[4999]();
}
END
    game=(./game)
    ! is_sanitized || add_sanitizer
    record a.rpr -- "${game[@]}"
    expect_status 2
}

test_a_function_that_only_the_games_newer_sdl_has_is_refused() {
    record_newer_sdl SDL_DYNAMIC_API 1
    expect_error 'a newer SDL than this machine has'
}

test_a_game_with_an_sdl3_of_its_own_is_told_what_the_machine_lacks() {
    record_newer_sdl SDL3_DYNAMIC_API 2
    if has_sdl3; then
        expect_error 'a newer SDL than this machine has'
    else
        expect_error 'it uses SDL3, and this Reprise was built without that'
    fi
}

test_an_sdl1_game_is_given_sdl12_compat() {
    compile sdl1_game.c -l:libSDL-1.2.so.0
    expect_reached ./game
}

test_an_sdl1_games_screen_starts_black_whatever_the_heap_holds() {
    compile sdl1_game.c -l:libSDL-1.2.so.0
    choose_game ./game
    script '4 quit'
    "$REPRISE" build a.rps -o a.rpr -- env MALLOC_PERTURB_=1 "${game[@]}"
    expect_match a.rpr -- env MALLOC_PERTURB_=2 "${game[@]}"
}

test_an_interpreter_may_load_sdl1_late() {
    compile sdl1_game.c -shared -fPIC -l:libSDL-1.2.so.0
    expect_reached "$PYTHON" -c 'import ctypes; ctypes.CDLL("./game").main()'
}

test_an_sdl1_game_may_have_a_library_that_links_sdl2() {
    compile sdl1_game.c -Wl,--no-as-needed -l:libSDL-1.2.so.0 -lSDL2
    expect_reached ./game
}

test_pygame_is_pinned_from_the_start_of_python() {
    expect_reached "$PYTHON" "$HERE/game.py"
}

test_a_launcher_may_close_the_descriptors_that_it_does_not_know() {
    compile game.c -lSDL2
    expect_reached "$PYTHON" -c 'import subprocess; subprocess.run("./game")'
}

test_the_keys_of_perl_keep_their_order_in_another_environment() {
    need perl
    # shellcheck disable=SC2016 # for Perl
    choose_game perl -e 'my %h = map { $_ => 1 } 1 .. 50; warn "> @{[keys %h]} ", rand, "\n"'
    script '1 end'
    play a.rps -- "${game[@]}"
    local first
    first=$(shown)
    ONE=1 MORE=2 play a.rps -- "${game[@]}"
    [[ $first == *49* ]]
    expect_shown "$first"
}

test_a_love_game_is_recorded() {
    need love
    expect_reached love "$HERE/love"
}

test_a_game_whose_toolkit_wants_a_display_is_given_one() {
    need Xvfb
    compile game.c -DTOOLKIT -lSDL2 -l:libgtk-3.so.0
    expect_reached env NO_AT_BRIDGE=1 ./game
}

test_a_recording_under_older_rules_keeps_the_real_clock_until_sdl_is_loaded() {
    choose_game "$PYTHON" "$HERE/game.py"
    script 'rules own-renderer,mixed-sound,turns' '2 quit'
    play a.rps -- "${game[@]}"
    expect_status 0
    (($(shown | sed -n '1s/date //p') > 1000000000))
}

# Debian 12 has no package of it: see docs/development.md.
if [[ -n ${SDL2_COMPAT-} ]]; then
    test_sdl2_may_be_sdl2_compat() {
        compile game.c -lSDL2
        [[ $(LD_LIBRARY_PATH=$SDL2_COMPAT ldd game) == *"$SDL2_COMPAT/libSDL2"* ]]
        expect_reached env LD_LIBRARY_PATH="$SDL2_COMPAT" ./game
        compile game.c -DLOOKS_UP -ldl
        expect_reached env LD_LIBRARY_PATH="$SDL2_COMPAT" ./game
    }
fi

run_tests "$@"
