#!/usr/bin/env bash
# The digest of a renderer's calls, on files without pixel checks.
# shellcheck source=test/backends/pictures/lib.sh
. "$(dirname "$0")/lib.sh"

test_each_number_of_each_call_and_setting_counts() {
    local spelling count change
    record everything frames=1
    count=$(shown | cut -d' ' -f1)
    expect_equal 29 "$count"
    for spelling in $(for_sdl 'whole floats' floats); do
        expect_match calls everything frames=1 "$spelling"
        for ((change = 0; change < count; change++)); do
            expect_divergence 0 everything frames=1 "$spelling" change=$change
        done
    done
}

test_a_window_that_asks_for_opengl_for_its_renderers_sake_is_checked_by_calls() {
    record square opengl-flag
    expect_match calls square opengl-flag
    expect_divergence 0 square opengl-flag tint=1
}

test_the_message_says_what_can_tell_whether_the_picture_differs() {
    record square
    expect_divergence 0 square halves
    expect_json '.[0].message | test("no pixel checks: --against can tell")'
}

test_a_texture_is_known_by_its_contents_however_and_whenever_they_came() {
    local way
    record texture frames=2
    for way in from-surface lock lock-surface left-first right-first target others-first; do
        expect_match calls texture frames=2 $way
        expect_divergence 0 texture frames=2 $way change=1021
    done
}

test_the_unused_byte_of_a_pixel_does_not_count() {
    record texture frames=2 unused-byte
    expect_match calls texture frames=2 unused-byte change=1023
    expect_divergence 0 texture frames=2 unused-byte change=1022
}

test_a_patch_to_a_texture_counts_and_so_does_what_it_leaves() {
    local way
    for way in from-surface target lock; do
        record texture frames=2 patched $way
        expect_match calls texture frames=2 patched $way
        expect_divergence 0 texture frames=2 patched $way patch=1
        expect_divergence 0 texture frames=2 patched $way change=500
    done
}

test_a_palette_and_a_colour_key_count() {
    record indexed frames=2
    expect_match calls indexed frames=2
    expect_divergence 0 indexed frames=2 red=201
    expect_divergence 0 indexed frames=2 keyed
}

test_each_plane_of_yuv_counts_however_it_came() {
    local format way byte
    for format in iyuv yv12 nv12; do
        record yuv frames=1 $format
        for way in update planes lock; do
            expect_match calls yuv frames=1 $format $way change=384
            for byte in 255 256 383; do
                expect_divergence 0 yuv frames=1 $format $way change=$byte
            done
        done
    done
    record yuv frames=1 yuy2
    expect_match calls yuv frames=1 yuy2 lock
    expect_divergence 0 yuv frames=1 yuy2 change=511
}

test_a_target_is_known_by_what_was_drawn_into_it_and_counts_once_it_is_shown() {
    record target
    expect_match calls target overdrawn
    expect_divergence 7 target from=7 move=1
    record target unshown
    expect_match calls target unshown move=1
}

test_a_target_that_is_asked_for_and_put_back_is_still_followed() {
    record borrowed-target
    expect_match calls borrowed-target
    expect_divergence 7 borrowed-target from=7 move=1
}

test_a_texture_that_is_left_locked_is_another_one() {
    record texture frames=2 lock
    expect_divergence 0 texture frames=2 lock left-locked
}

test_the_hints_that_change_what_calls_draw_count() {
    record everything frames=1
    SDL_RENDER_LINE_METHOD=1 SDL_RENDER_LOGICAL_SIZE_MODE=letterbox expect_match calls everything frames=1
    SDL_RENDER_LINE_METHOD=3 expect_divergence 0 everything frames=1
    SDL_RENDER_LOGICAL_SIZE_MODE=overscan expect_divergence 0 everything frames=1
}

test_what_is_drawn_at_a_logical_size_counts_after_that_is_turned_off() {
    record logical
    expect_match calls logical
    expect_divergence 0 logical tint=1
}

test_a_replay_draws_nothing_unless_someone_looks() {
    need cc
    # A frame that is not drawn is flushed, and not presented.
    cc -shared -fPIC -DFLUSH="$(for_sdl SDL_RenderFlush SDL_FlushRenderer)" -o watch.so -x c - <<<'#include <stdio.h>
        int FLUSH(void *renderer) { fclose(fopen("undrawn", "w")); return renderer == 0; }'
    record square
    LD_PRELOAD=$PWD/watch.so expect_exported 3 96x64 square
    [[ ! -e undrawn ]]
    expect_equal c08040 "$(pixel a.png 11 13)"
    LD_PRELOAD=$PWD/watch.so expect_match calls square
    [[ -e undrawn ]]
}

test_a_game_that_reads_pixels_back_gets_them() {
    record read-back
    run "$REPRISE" play a.rpr --fast --disable-display -- "${game[@]}" read-back
    expect_status 0
    expect_shown 'read 000000' 'read c08040'
    expect_divergence 0 read-back tint=1
}

test_a_game_that_has_only_now_come_to_read_pixels_is_run_again_with_drawing() {
    record square
    replay read-back
    expect_json '.[0].details.stderr | index("> read c08040") != null'
}

test_vsync_paces_a_game_whether_a_flag_or_the_hint_asks_for_it() {
    local way
    for way in vsync vsync-hint; do
        build count frames=61 delay=1 $way
        expect_shown '999 ms'
    done
}

run_tests "$@"
