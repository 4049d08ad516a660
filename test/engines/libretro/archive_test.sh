#!/bin/bash
# Zipped games. The test core takes files that end in .bin, and has the first byte in ram[17].
# shellcheck source=test/engines/libretro/lib.sh
. "$(dirname "$0")/lib.sh"

# archive NAME=TEXT...: makes game.zip of these files.
archive() {
    need zip
    local file
    rm -rf files game.zip
    for file; do
        mkdir -p "files/$(dirname "${file%=*}")"
        echo "${file#*=}" >"files/${file%=*}"
    done
    (cd files && zip -qr -0 ../game.zip .)
}

# loads LETTER LINE...
loads() {
    builds 'game game.zip' "${@:2}" "0 expect ram[17] == $(printf %d "'$1")"
}

# refuses STATUS MESSAGE OPTION...
refuses() {
    run "$REPRISE" run libretro --core "$core" --game game.zip --disable-display --iterations 1 "${@:3}"
    expect_status "$1"
    expect_error "$2"
}

test_the_core_gets_the_file_that_it_takes_in_memory_or_on_the_disk() {
    archive readme.txt=r games/Game.BIN=g __MACOSX/games/._Game.BIN=m
    for TEST_CORE in game 'game path'; do
        export TEST_CORE
        loads g
        matches --game game.zip
        is_tidy
    done
}

test_the_files_beside_the_game_are_unpacked_with_it() {
    archive a/track.dat=a disc/game.bin=g disc/track.dat=t
    TEST_CORE='path cue' loads t
}

test_a_crash_leaves_no_unpacked_files() {
    archive game.bin=g
    TEST_CORE=path loads g
    TEST_CORE='path crash=0' replay
    expect_json .result crashed
    wait_for is_tidy
}

test_a_name_that_leads_out_of_the_archive_does_not_leave_the_scratch_folder() {
    archive aa/game.bin=g
    LC_ALL=C sed -i 's|aa/|../|g' game.zip
    TEST_CORE=path loads g
    expect_equal '' "$(find "$TMPDIR" -maxdepth 1 -name game.bin)"
}

test_one_of_several_games_has_to_be_named() {
    archive one.bin=1 two.bin=2
    refuses 2 'game.zip: the archive has 2 files that the core takes; choose one with --set member=NAME'
    expect_error two.bin
    refuses 2 'game.zip: the archive has no file named three.bin' --set member=three.bin
    loads 2 'set member two.bin'
}

test_the_archive_stays_whole_for_a_core_that_wants_it_so() {
    archive game.bin=g
    TEST_CORE=no-unpacking loads P
    TEST_CORE=takes-zip loads g
    archive chip.rom=c
    TEST_CORE=takes-zip loads P
}

test_the_archive_stays_whole_for_a_recording_of_release_1() {
    archive game.bin=g
    loads P 'pin save-name "game.zip"'
}

test_a_zipped_game_has_the_saves_of_the_plain_one() {
    archive game.bin=g
    "$REPRISE" run libretro --core "$core" --game game.zip --home saves --disable-display --iterations 1
    expect_equal game.bin.srm "$(find saves -name '*.srm' -printf %f)"
}

test_a_changed_archive_is_changed_game_data() {
    archive game.bin=g
    loads g
    archive game.bin=h
    replay
    expect_status 3
    expect_output 'game.zip: the game data has changed'
}

test_a_bad_archive_is_refused_with_the_cause() {
    echo 'no archive' >game.zip
    refuses 3 'game.zip: cannot unpack it: Not a zip archive'
    archive readme.txt=r
    refuses 3 'game.zip: the archive has no file that the core takes (it takes bin)'
    archive game.bin=intact
    LC_ALL=C sed -i s/intact/broken/ game.zip
    refuses 3 'game.zip: cannot unpack game.bin: CRC error'
    rm game.zip
    zip -qj -P secret game.zip files/game.bin
    refuses 3 'game.zip: cannot unpack game.bin: No password provided'
}

# claim_size BYTES: puts these four bytes into the directory of game.zip, as its one file's size.
claim_size() {
    local entry
    entry=$(LC_ALL=C grep -obaP 'PK\x01\x02' game.zip | cut -d: -f1)
    printf %b "$1" | dd of=game.zip bs=1 seek=$((entry + 24)) conv=notrunc status=none
}

test_an_archive_that_claims_too_much_or_too_little_is_refused() {
    archive game.bin=game
    claim_size '\x01\x00\x00\x40'
    refuses 3 'game.zip: the archive is too large; expected at most 4096 files, of 1024 MiB in all'
    claim_size '\x02\x00\x00\x00'
    refuses 3 'game.zip: cannot unpack game.bin: '
}

run_tests "$@"
