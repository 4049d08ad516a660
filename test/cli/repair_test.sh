#!/usr/bin/env bash
# What `reprise repair` saves.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../support/lib.sh"
# shellcheck source=test/cli/walk.sh
. "$(dirname "$0")/walk.sh"

test_the_repair_of_a_cut_file_plays_to_the_cut() {
    build_walk
    for percent in 50 70 85 99; do
        cut_short walk.rpr $percent >cut.rpr
        run "$REPRISE" play cut.rpr --fast --disable-display
        expect_status 3
        run "$REPRISE" repair cut.rpr -o cut.rpr
        expect_status 0
        expect_output "Lost: the end"
        run "$REPRISE" play cut.rpr --fast --disable-display --json
        expect_status 0
        expect_json .iterations "$("$REPRISE" info cut.rpr --json | jq .iterations)"
    done
    expect_json .result match
}

test_a_file_with_only_its_header_left_is_past_repair() {
    build_walk
    head -c "$(grep -aob OggS walk.rpr | sed -n '7s/:.*//p')" walk.rpr >cut.rpr
    run "$REPRISE" repair cut.rpr -o good.rpr
    expect_status 3
    expect_error "no iteration can be saved"
    test ! -e good.rpr
}

test_a_lost_keyframe_costs_no_iteration() {
    build_walk
    offset=$(grep -aobP '\x03RPR' walk.rpr | sed -n '2s/:.*//p')
    printf damage | dd of=walk.rpr bs=1 seek=$((offset + 40)) conv=notrunc
    run "$REPRISE" repair walk.rpr -o good.rpr
    expect_output "Lost: some keyframes"
    run "$REPRISE" play good.rpr --fast --disable-display --json
    expect_json '[.result, .iterations]' '["match",200]'
}

test_a_whole_file_is_copied_as_it_is() {
    build_walk
    run "$REPRISE" repair walk.rpr -o good.rpr
    expect_output "Lost: nothing"
    cmp walk.rpr good.rpr
}

test_a_file_without_its_header_is_past_repair() {
    build_walk
    tail -c +1000 walk.rpr >headless.rpr
    run "$REPRISE" repair headless.rpr -o good.rpr
    expect_status 3
    test ! -e good.rpr
}

run_tests "$@"
