#!/usr/bin/env bash
# What guides reprise explore, besides the fields of a state function.
# shellcheck source=test/runner/vault.sh
. "$(dirname "$0")/../vault.sh"

readonly PLUGIN=(--plugin "$BUILD_DIR/test/runner/explore/.libs/corridor.so")
readonly PROGRAM=(-- "$BUILD_DIR/test/runner/explore/corridor")
readonly CORE=(libretro --core "$BUILD_DIR/bench/.libs/combo_libretro.so")

# explore_corridor SHOWS TARGET...
explore_corridor() {
    hurry
    CORRIDOR_SHOWS=$1 run "$REPRISE" explore -o found --iterations 40000 --json "${@:2}"
}

expect_all_doors_opened() {
    expect_status 1
    expect_json '[.state_values, .output_values > 0, (.findings | length)]' '[0,true,1]'
    expect_equal 'W A S D' "$("$REPRISE" dump found/* | awk '/key down/ { print $4 }' | xargs)"
}

test_steps_that_do_not_show_are_not_found() {
    explore_corridor nothing "${PLUGIN[@]}"
    expect_status 0
    expect_json '[.iterations, .findings]' '[40000,[]]'
}

test_the_pixels_of_a_plugin_without_state_lead_it() {
    explore_corridor picture "${PLUGIN[@]}"
    expect_all_doors_opened
}

test_the_sound_of_a_plugin_whose_state_tells_nothing_leads_it() {
    CORRIDOR_STATE=1 explore_corridor sound "${PLUGIN[@]}"
    expect_all_doors_opened
}

test_the_drawing_calls_of_an_unmodified_program_lead_it() {
    has_sdl || skip 'this build has no SDL'
    explore_corridor picture "${PROGRAM[@]}"
    expect_all_doors_opened
}

test_the_sound_of_an_unmodified_program_leads_it() {
    has_sdl || skip 'this build has no SDL'
    explore_corridor sound "${PROGRAM[@]}"
    expect_all_doors_opened
}

test_pictures_and_sounds_give_the_same_search_on_any_number_of_cores() {
    hurry
    local flags=(-o found --iterations 5000 --json "${PLUGIN[@]}")
    CORRIDOR_SHOWS=picture "$REPRISE" explore -j 1 "${flags[@]}" >alone.json
    CORRIDOR_SHOWS=picture run "$REPRISE" explore -j 3 "${flags[@]}"
    expect_json '.output_values > 0' true
    cmp alone.json "$stdout"
}

test_one_byte_at_the_end_of_a_cores_restless_ram_leads_it() {
    hurry
    COMBO_RAM_KIB=16 run "$REPRISE" explore "${CORE[@]}" -o found --iterations 25000 --json
    expect_status 1
    expect_json '[.output_values, (.findings | map(.message | contains("SIGABRT")))]' '[0,[true]]'
}

run_tests "$@"
