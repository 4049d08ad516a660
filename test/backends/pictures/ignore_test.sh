#!/usr/bin/env bash
# --ignore leaves a rectangle out however a program draws, and a failure suggests it.
# shellcheck source=test/backends/pictures/lib.sh
. "$(dirname "$0")/lib.sh"

# In game pixels, the label's dot is at (8 + digit, 4), and the spot at (80, 50).
readonly SURFACE=(label no-renderer) RENDERER=(label width=192 height=192)

record_ignoring() {
    run "$REPRISE" record -o a.rpr --force --disable-display --ignore "$1" -- "${game[@]}" "${@:2}"
    expect_status 0
}

suggestion() {
    jq -r '.[0].details.ignore // [] | .[0] // "none"' "$stdout" | sed 's/.*--ignore \([0-9,]*\).*/\1/'
}

test_a_surface_counts_only_outside_the_rectangle() {
    record_ignoring 8,4,4,1 "${SURFACE[@]}"
    expect_match pixels "${SURFACE[@]}" digit=3
    expect_divergence 0 "${SURFACE[@]}" digit=4
}

test_record_stores_the_pixel_checks_that_a_renderer_then_needs() {
    record_ignoring 8,4,4,1 "${RENDERER[@]}"
    expect_match calls "${RENDERER[@]}"
    expect_match pixels "${RENDERER[@]}" digit=3
    expect_divergence 0 "${RENDERER[@]}" digit=4
    expect_divergence 7 "${RENDERER[@]}" digit=3 spot=7
}

test_a_label_that_differs_in_every_run_does_not_keep_the_pixel_checks_from_being_stored() {
    # shellcheck disable=SC2016
    printf '%s\n' '#!/bin/sh' 'echo >>starts' 'exec "$@" digit=$(wc -l <starts)' >counting
    chmod +x counting
    game=(./counting "${game[@]}")
    record_ignoring 8,4,10,1 "${RENDERER[@]}"
    expect_match pixels "${RENDERER[@]}"
}

test_a_linked_program_keeps_its_own_rectangles_beside_the_ignored_ones() {
    game=("$(sdl_program backends/pictures/hooked)")
    record_ignoring 8,8,8,8 ff0000 texture 1
    expect_match pixels 00ff00 texture 7
    expect_divergence 0 00ff00 texture 8
}

test_update_adds_the_rectangle_and_the_pixel_checks_to_a_renderers_file() {
    record "${RENDERER[@]}"
    run "$REPRISE" update a.rpr --ignore 8,4,4,1 -- "${game[@]}" "${RENDERER[@]}"
    expect_output 'pixel checks were added; the rectangle 8,4,4,1 is ignored now'
    expect_match pixels "${RENDERER[@]}" digit=3
}

test_the_likeness_widens_a_suggestion_to_what_no_screenshot_shows() {
    build "${RENDERER[@]}"
    replay "${RENDERER[@]}" digit=20 from=7 until=8
    "$REPRISE" update a.rpr --ignore "$(suggestion)" -- "${game[@]}" "${RENDERER[@]}"
    expect_match pixels "${RENDERER[@]}" digit=20 from=7 until=8
    expect_divergence 3 "${RENDERER[@]}" spot=3
}

test_a_second_difference_that_only_a_coarse_likeness_shows_prevents_a_suggestion() {
    build "${RENDERER[@]}"
    replay "${RENDERER[@]}" digit=3
    [[ $(suggestion) != none ]]
    replay "${RENDERER[@]}" digit=3 spot=3
    expect_equal none "$(suggestion)"
}

test_against_a_good_build_the_suggestion_is_exact_and_needs_no_screenshot() {
    record "${RENDERER[@]}"
    printf '#!/bin/sh\nexec "%s" %s\n' "${game[0]}" "${RENDERER[*]}" >good
    chmod +x good
    flags=(--against ./good)
    replay "${RENDERER[@]}" digit=3 from=5 until=6
    expect_equal 8,4,4,1 "$(suggestion)"
    expect_json '.[0].details.ignore[1] | startswith("run: reprise update a.rpr --ignore 8,4,4,1 -- ./good")'
}

run_tests "$@"
