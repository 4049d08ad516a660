#!/usr/bin/env bash
# The scratch home of an unmodified program.
# shellcheck source=test/backends/preload/lib.sh
. "$(dirname "$0")/../../backends/preload/lib.sh"

readonly STARTS=.local/share/game/starts

# put FILE TEXT
put() {
    mkdir -p "${1%/*}"
    printf %s "$2" >"$1"
}

test_the_users_files_are_neither_read_nor_written_and_nothing_is_left() {
    put "$HOME/$STARTS" mine
    record a.rpr -- "$GAME" home
    expect_shown "starts ''" 'one home 1'
    expect_match a.rpr -- "$GAME" home
    expect_equal mine "$(<"$HOME/$STARTS")"
    expect_equal '' "$(ls -A "$TMPDIR")"
}

test_the_seed_travels_through_update_dump_and_build() {
    put "my seed/$STARTS" abc
    record a.rpr --home 'my seed/' -- "$GAME" home
    expect_equal abc "$(<"my seed/$STARTS")"
    rm -r 'my seed'
    "$REPRISE" update a.rpr -- "$GAME" home
    "$REPRISE" dump a.rpr -o a.rps
    "$REPRISE" build a.rps -o b.rpr -- "$GAME" home
    expect_match b.rpr -- "$GAME" home
    expect_error "starts 'abc'"
}

test_a_script_can_start_from_a_folder() {
    put "seed/$STARTS" abc
    script '2 end'
    "$REPRISE" build a.rps -o a.rpr --home seed -- "$GAME" home
    expect_match a.rpr -- "$GAME" home
    expect_error "starts 'abc'"
}

test_what_the_game_saved_can_be_kept_for_the_next_run() {
    record a.rpr --keep-home kept -- "$GAME" home
    record b.rpr --home kept --keep-home kept -- "$GAME" home
    expect_equal xx "$(<"kept/$STARTS")"
    play b.rpr --keep-home again -- "$GAME" home
    expect_equal xx "$(<"again/$STARTS")"
}

test_a_home_that_cannot_be_kept_is_not_lost() {
    touch file
    record a.rpr --keep-home file/kept -- "$GAME" home
    expect_status 3
    expect_error "the game's home is left in $TMPDIR"
    expect_equal x "$(cat "$TMPDIR"/*/home/$STARTS)"
}

test_a_missing_seed_is_named() {
    record a.rpr --home missing -- "$GAME" home
    expect_status 3
    expect_error 'missing: cannot read'
    [[ ! -e a.rpr ]]
}

test_a_name_that_leads_outside_is_never_written() {
    local name
    put seed/marker abc
    record a.rpr --home seed -- "$GAME" home
    "$REPRISE" dump a.rpr -o a.rps
    for name in ../../escaped "$TMPDIR/escaped"; do
        sed "s|marker|$name|" a.rps >b.rps
        play b.rps -- "$GAME" home
        expect_status 3
        expect_equal '' "$(ls -A "$TMPDIR")"
    done
}

test_a_link_in_the_home_is_removed_and_not_followed() {
    put precious/file abc
    record a.rpr --keep-home kept -- sh -c "ln -s '$PWD/precious' \"\$HOME\"; '$GAME' home"
    expect_status 0
    [[ -e precious/file && ! -e kept/precious ]]
}

run_tests "$@"
