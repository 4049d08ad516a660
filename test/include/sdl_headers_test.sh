#!/usr/bin/env bash
# The headers for SDL, and what they come to with REPRISE_DISABLE.
# shellcheck source=test/include/compile.sh
. "$(dirname "$0")/compile.sh"
# shellcheck source=test/include/sdl_table.sh
. "$(dirname "$0")/sdl_table.sh"

read -ra sdl_flags <<<"$(for_sdl '' -DREPRISE_SDL3) $(pkg-config --cflags "sdl$TEST_SDL" | sed 's/-I/-isystem /g')"
read -ra sdl_libraries <<<"$(pkg-config --libs "sdl$TEST_SDL")"

# preprocess HEADER FLAG...
preprocess() {
    echo "#include <reprise/$1>" | cc -E "${STRICT[@]}" "${sdl_flags[@]}" "${@:2}" -
}

names_in() {
    grep -oE 'rp_SDL_[A-Za-z0-9_]+' | sort -u
}

macros_in() {
    preprocess "$@" -dM | grep rp_SDL_ | sort
}

test_the_sdl_headers_compile_as_c99_and_as_cpp() {
    need cc c++
    compile_header replace_sdl.h "${sdl_flags[@]}"
    compile_header replace_sdl.h "${sdl_flags[@]}" -DREPRISE_DISABLE
}

test_every_row_is_declared_exported_replaced_disabled_and_of_sdls_type() {
    need cc nm
    intercepted_functions >rows
    sed 's/^/rp_/' rows >declared
    preprocess sdl.h | names_in | diff declared -
    nm -D --defined-only "$BUILD_DIR/.libs/libreprise-$(for_sdl sdl sdl3).so" | names_in | diff declared -
    sed 's/.*/#define & rp_&/' rows | sort | diff - <(macros_in replace_sdl.h)
    sed 's/.*/#define rp_& &/' rows | sort >disabled
    diff disabled <(macros_in sdl.h -DREPRISE_DISABLE)
    diff disabled <(macros_in replace_sdl.h -DREPRISE_DISABLE)
    expect_equal '' "$(macros_in sdl.h)"
    {
        echo '#include <reprise/sdl.h>'
        for_sdl '' $'#define SDL_MAIN_HANDLED\n#include <SDL3/SDL_main.h>'
        sed -E 's/rp_(.*)/__typeof__(\1) *const same_\1 = &;/' declared
    } >same.c
    cc "${STRICT[@]}" "${sdl_flags[@]}" -fsyntax-only same.c
}

test_the_disabled_example_links_nothing_of_reprise() {
    need cc nm
    cc -std=c99 -DREPRISE_DISABLE "${STRICT[@]}" "${sdl_flags[@]}" \
        "$SOURCE_DIR"/examples/catch/{"$(for_sdl hooked sdl3)",rules}.c "${sdl_libraries[@]}"
    nm -u a.out >needed
    grep -q ' SDL_PollEvent' needed
    expect_equal 0 "$(grep -c rp_ needed || true)"
}

test_all_that_a_real_game_adds_can_be_disabled() {
    need cc c++
    cat >game.c <<'END'
#include <reprise/sdl.h>

static void describe(void *user, rp_state *state)
{
    int32_t *values = (int32_t *)user;
    rp_state_begin_group(state, "a");
    rp_state_range(state, "b", values, 0, 1);
    rp_state_array(state, "c", RP_I32, values, rp_state_begin_list(state, "d", 1, 2));
    if (rp_state_begin_unchecked(state) && rp_state_loading(state))
        rp_state_fail(state, "e");
    if (!rp_state_defer(state, describe, user))
        rp_state_range(state, "f", values, 0, 1);
    rp_state_end(state);
}

int main(int argc, char **argv)
{
    int32_t values[2] = {0, 0};
    SDL_Surface *surface = NULL;
    rp_system *run = rp_sdl_open_or_exit("game", &argc, argv);
    rp_describe(run, describe, values);
    rp_sdl_check_surface(&surface);
    rp_mark(rp_sdl_system(), "start");
    rp_exclude(run, 0, 0, 8, 8);
    srand(rp_sdl_seed("dice") + rp_sdl_replace_seed("cards", 7));
    rp_delay_ms(run, 2);
    rp_present(run, NULL);
    rp_crashed(run);
    printf("%s %d %d\n", rp_sdl_path("a/b"), argc, rp_sdl_time(NULL) > 0 && rp_now_ms(run) < 60000);
    return (int)rp_sdl_close();
}
END
    local language
    for language in 'cc -std=c99' 'c++ -x c++'; do
        $language -DREPRISE_DISABLE "${STRICT[@]}" "${sdl_flags[@]}" game.c "${sdl_libraries[@]}"
        expect_equal 'a/b 2 1' "$(./a.out --record-mode=record)"
    done
}

test_main_callbacks_link_with_the_hooks_and_without_as_c_and_as_cpp() {
    need cc c++ nm
    cat >game.c <<'END'
#include <reprise/replace_sdl.h>

#define SDL_MAIN_USE_CALLBACKS
#include <SDL3/SDL_main.h>

SDL_AppResult SDL_AppInit(void **, int argc, char **argv)
{
    rp_sdl_open_or_exit("game", &argc, argv);
    return SDL_APP_CONTINUE;
}

SDL_AppResult SDL_AppIterate(void *)
{
    puts("iterates");
    return SDL_APP_SUCCESS;
}

SDL_AppResult SDL_AppEvent(void *, SDL_Event *) { return SDL_APP_CONTINUE; }
void SDL_AppQuit(void *, SDL_AppResult) {}
END
    local language
    for language in 'cc -std=c2x' 'c++ -x c++'; do
        $language "${STRICT[@]}" "${sdl_flags[@]}" -shared -fPIC -Wl,--no-undefined game.c \
            -L"$BUILD_DIR/.libs" -lreprise-sdl3 -lreprise "${sdl_libraries[@]}"
        nm -u a.out | grep ' rp_SDL_EnterAppMainCallbacks'
        $language -DREPRISE_DISABLE "${STRICT[@]}" "${sdl_flags[@]}" game.c "${sdl_libraries[@]}"
        expect_equal iterates "$(./a.out --record-mode=record)"
    done
}
only_with_sdl 3 test_main_callbacks_link_with_the_hooks_and_without_as_c_and_as_cpp

run_tests "$@"
