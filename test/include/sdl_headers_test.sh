#!/usr/bin/env bash
# The headers for SDL2, and what they come to with REPRISE_DISABLE.
# shellcheck source=test/include/compile.sh
. "$(dirname "$0")/compile.sh"
# shellcheck source=test/include/sdl_table.sh
. "$(dirname "$0")/sdl_table.sh"

read -ra sdl_flags <<<"$(pkg-config --cflags sdl2 | sed 's/-I/-isystem /g')"
read -ra sdl_libraries <<<"$(pkg-config --libs sdl2)"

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
    nm -D --defined-only "$BUILD_DIR/.libs/libreprise-sdl.so" | names_in | diff declared -
    sed 's/.*/#define & rp_&/' rows | sort | diff - <(macros_in replace_sdl.h)
    sed 's/.*/#define rp_& &/' rows | sort >disabled
    diff disabled <(macros_in sdl.h -DREPRISE_DISABLE)
    diff disabled <(macros_in replace_sdl.h -DREPRISE_DISABLE)
    expect_equal '' "$(macros_in sdl.h)"
    {
        echo '#include <reprise/sdl.h>'
        sed -E 's/rp_(.*)/__typeof__(\1) *const same_\1 = &;/' declared
    } >same.c
    cc "${STRICT[@]}" "${sdl_flags[@]}" -fsyntax-only same.c
}

test_the_disabled_example_links_nothing_of_reprise() {
    need cc nm
    cc -std=c99 -DREPRISE_DISABLE "${STRICT[@]}" "${sdl_flags[@]}" \
        "$SOURCE_DIR"/examples/catch/{hooked,rules}.c "${sdl_libraries[@]}"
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

run_tests "$@"
