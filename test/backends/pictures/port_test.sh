#!/usr/bin/env bash
# A game that is ported from one SDL to the other matches what it recorded before, by its calls.
TEST_SDL=3
# shellcheck source=test/backends/pictures/lib.sh
. "$(dirname "$0")/lib.sh"

readonly PAINTER=$BUILD_DIR/test/backends/pictures/painter

# both_ways FUNCTION ARGUMENT...: calls it with each build as $recorder, and the other as the game.
both_ways() {
    recorder=$PAINTER game=("$PAINTER-sdl3")
    "$@"
    recorder=$PAINTER-sdl3 game=("$PAINTER")
    "$@"
}

record_before_the_port() {
    local game=("$recorder")
    record "$@"
}

# survives_the_port METHOD CHANGE WORD...: with the word CHANGE the first picture is another.
survives_the_port() {
    record_before_the_port "${@:3}" frames=4
    expect_match "$1" "${@:3}" frames=4
    expect_divergence 0 "${@:3}" frames=4 "$2"
}

each_number_counts() {
    local count change
    record_before_the_port everything frames=1 "$1"
    count=$(shown | cut -d' ' -f1)
    expect_equal 27 "$count"
    expect_match calls everything frames=1 "$1"
    for ((change = 0; change < count; change++)); do
        expect_divergence 0 everything frames=1 "$1" change=$change
    done
}

# In SDL2 a scale and a viewport replace those of a logical size, and in SDL3 they add to them. So
# the same calls with both would draw different pictures.
test_every_call_at_a_logical_size_matches_and_each_number_counts() {
    both_ways each_number_counts no-viewport
}

test_every_call_in_a_scaled_viewport_matches_and_each_number_counts() {
    both_ways each_number_counts no-logical-size
}

test_targets_and_a_logical_size_that_comes_and_goes() {
    local scene
    for scene in square target borrowed-target logical noise read-back; do
        both_ways survives_the_port calls move=1 $scene
    done
}

test_textures_however_they_are_filled() {
    local way
    for way in update from-surface lock lock-surface left-first target patched unused-byte; do
        both_ways survives_the_port calls change=1021 texture $way
    done
    both_ways survives_the_port calls red=201 indexed
    both_ways survives_the_port calls red=201 indexed keyed
    for way in iyuv yv12 nv12 yuy2; do
        both_ways survives_the_port calls change=300 yuv $way
    done
}

test_surfaces_and_a_second_window() {
    both_ways survives_the_port pixels at=0 surface no-renderer
    both_ways survives_the_port pixels colour=1 two
}

input_leads_to_the_same_calls() {
    set -- answers logical=32 grow
    script '1 mouse move 10 20' '8 mouse move 30 4' '20 end'
    "$REPRISE" build a.rps -o a.rpr --force -- "$recorder" "$@"
    expect_match calls "$@"
    expect_divergence 0 "$@" colour=1
}

test_the_mouse_and_a_window_that_grows() {
    both_ways input_leads_to_the_same_calls
}

pixels_have_the_last_word() {
    script '20 end'
    "$REPRISE" build a.rps -o a.rpr --force -- "$recorder" square
    expect_match pixels square halves
    expect_match likeness square tint=3
    expect_divergence 0 square tint=9
}

test_other_calls_are_judged_by_their_pixels_and_their_likeness() {
    both_ways pixels_have_the_last_word
}

queued_sound_counts() {
    record_before_the_port square rate=8000
    expect_match calls square rate=8000
    expect_json '.[0].checked.audio' 20
    replay square rate=8000 hum=9
    expect_json '.[0].first_divergence.channels' '["audio"]'
}

test_queued_sound() {
    both_ways queued_sound_counts
}

run_tests "$@"
