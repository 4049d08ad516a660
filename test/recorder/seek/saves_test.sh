#!/usr/bin/env bash
# Saves in keyframes. hoarder.c says what the keys do.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../../support/lib.sh"

readonly SAVE_SIZE=100000

hoarder() {
    run "$REPRISE" "$1" --plugin "$BUILD_DIR/test/recorder/seek/.libs/hoarder.so" "${@:2}"
}

# builds ITERATION:KEY...: a.rpr, with a keyframe at every 250th of its 2,000 iterations.
builds() {
    local tap
    printf 'reprise 1\nengine hoarder\n' >a.rps
    for tap; do
        printf '%s key %s %s\n' "${tap%:*}" down "${tap#*:}" "${tap%:*}" up "${tap#*:}" >>a.rps
    done
    echo '2000 end' >>a.rps
    hoarder build a.rps -o a.rpr
    expect_status 0
}

holds_saves() {
    expect_equal "$1" $(($(stat -c %s a.rpr) / SAVE_SIZE))
}

# seeks ITERATION KEYFRAME: a replay from the iteration matches, and starts at that keyframe.
seeks() {
    hoarder play a.rpr --from "$1" --fast --disable-display --json
    expect_json .result match
    expect_output "$((2000 - $2)) iterations replayed as expected"
}

# Damages the keyframe that holds the Nth save in the file, and repairs the file.
lose_save() {
    printf 'damage' | dd of=a.rpr bs=1 seek=$(($1 * SAVE_SIZE - SAVE_SIZE / 2)) conv=notrunc
    "$REPRISE" repair a.rpr -o repaired.rpr
    mv repaired.rpr a.rpr
}

test_a_save_is_stored_once_even_where_it_is_written_again() {
    builds 10:A 600:R 1100:R
    holds_saves 1
    seeks 1900 1750
}

test_each_keyframe_restores_the_saves_of_its_own_time() {
    builds 10:A 300:B 800:A 1100:B 1300:E 1600:A
    holds_saves 5
    for keyframe in 250 500 750 1000 1250 1500 1750; do
        seeks $((keyframe + 10)) $keyframe
    done
}

test_a_keyframe_that_cannot_be_restored_holds_no_save() {
    HOARDER_BLIND=1 builds 10:A 300:B
    holds_saves 0
}

test_a_replay_is_split_at_a_keyframe_that_refers_to_others() {
    builds 10:A 300:B
    holds_saves 2
    hoarder test a.rpr --split -j 2 --json
    expect_output '2000 iterations replayed as expected, in 2 segments'
}

test_a_seek_goes_back_to_before_a_lost_save() {
    builds 10:A 800:B 1600:B
    lose_save 2
    seeks 1600 750
    seeks 1900 1750
}

test_a_seek_goes_back_to_the_start_where_the_first_save_is_lost() {
    builds 10:A
    lose_save 1
    seeks 1900 0
}

test_an_update_and_an_edit_keep_a_save_stored_once() {
    builds 10:A 800:B
    export HOARDER_RECOLOURED=1
    hoarder update a.rpr
    expect_output updated
    "$REPRISE" edit a.rpr --notes 'which move every record'
    holds_saves 2
    seeks 1900 1750
}

run_tests "$@"
