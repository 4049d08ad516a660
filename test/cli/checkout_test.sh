#!/usr/bin/env bash
# Files that Git has not handed back as they were, and folders that hold more than files.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../support/lib.sh"
# shellcheck source=test/cli/walk.sh
. "$(dirname "$0")/walk.sh"

# every_command_refuses FILE CAUSE CURE
every_command_refuses() {
    local command
    for command in info 'info --verify' dump 'play --disable-display --fast' test update audit \
        'repair -o out.rpr' 'build -o out.rpr' 'strip -o out.rpr' 'edit --name New' \
        'minimize -o out.rps' 'export -o out.png'; do
        # shellcheck disable=SC2086 # a command and its flags
        run "$REPRISE" $command "$1"
        expect_status 3
        cat "$stdout" "$stderr" >said
        grep -qF "$2" said || fail "$command does not name the cause: $(cat said)"
        grep -qF "$3" said || fail "$command does not name the cure: $(cat said)"
    done
    run "$REPRISE" list .
    expect_output "$2"
}

test_a_git_lfs_pointer_is_named_by_every_command() {
    local file
    for file in a.rpr a.rps; do
        printf 'version https://git-lfs.github.com/spec/v1\noid sha256:%064d\nsize 900\n' 7 >$file
        every_command_refuses $file 'Git LFS pointer' 'git lfs pull'
        rm $file
    done
}

test_game_data_that_is_a_git_lfs_pointer_is_named() {
    printf 'version https://git-lfs.github.com/spec/v1\noid sha256:%064d\nsize 900\n' 7 >a.mission
    run "$REPRISE" run city --game a.mission --disable-display --iterations 1
    expect_status 3
    expect_error 'a.mission: this is a Git LFS pointer'
}

test_a_recording_converted_to_crlf_is_named_by_every_command() {
    build_walk
    LC_ALL=C sed 's/$/\r/' walk.rpr >a.rpr
    every_command_refuses a.rpr 'LF to CRLF' "'*.rpr binary' in .gitattributes"
}

# converted_to_lf LINE...: makes a.rpr from a recording with those lines, in which CRLF becomes LF.
converted_to_lf() {
    printf '%s\n' 'reprise 1' 'engine adventure' "$@" >a.rps
    "$REPRISE" build a.rps -o whole.rpr --keyframe-period 200
    LC_ALL=C sed 's/\r$//' whole.rpr >a.rpr
}

test_a_recording_converted_to_lf_is_named_and_can_be_repaired() {
    local mark
    for mark in 'a\r\nb' 'a\r\nb\nc\r\nd\r\n'; do
        converted_to_lf "90 mark \"$mark\"" '100 end'
        run "$REPRISE" test a.rpr
        expect_status 3
        expect_output 'CRLF to LF'
        expect_output "'*.rpr binary' in .gitattributes"
        run "$REPRISE" list .
        expect_output 'CRLF to LF'
        run "$REPRISE" repair a.rpr -o saved.rpr
        expect_status 0
        expect_output 'CRLF to LF'
    done
}

test_a_conversion_is_named_where_it_hits_the_header_of_a_page() {
    converted_to_lf "$((0x0a0d)) mark here" '2600 end'
    run "$REPRISE" dump a.rpr
    expect_status 3
    expect_error 'CRLF to LF'
}

test_a_conversion_is_named_where_it_takes_the_header_of_the_recording() {
    # Notes that cannot be packed are stored as they are, with their CRLF.
    local noise
    noise=$(for i in {1..60}; do sha512sum <<<"$i"; done | tr -dc 0-9a-f | sed 's/00/01/g')
    converted_to_lf "notes x\"${noise}0d0a\"" '5 end'
    run "$REPRISE" info a.rpr
    expect_status 3
    expect_error 'CRLF to LF'
}

test_other_damage_is_not_blamed_on_line_endings() {
    local offset file
    converted_to_lf '90 mark "a\r\nbc"' '100 end'
    for offset in 27 300 "$(grep -aobP '^bc\x00' whole.rpr | sed -n '1s/:.*//p')"; do
        head -c "$offset" whole.rpr >cut.rpr
        { cat cut.rpr && tail -c +$((offset + 2)) whole.rpr; } >shorter.rpr
        { cat cut.rpr && printf '\r' && tail -c +$((offset + 1)) whole.rpr; } >longer.rpr
        { cat cut.rpr && printf '\r' && tail -c +$((offset + 2)) whole.rpr; } >changed.rpr
        for file in cut.rpr shorter.rpr longer.rpr changed.rpr; do
            run "$REPRISE" dump $file
            expect_status 3
            [[ $(<"$stderr") != *CRLF* ]] || fail "$file is blamed on line endings"
        done
    done
}

test_a_pipe_or_a_device_in_a_folder_is_passed_over() {
    build_walk
    mkdir -p suite/deeper
    mv walk.rpr suite
    mkfifo suite/x.rpr suite/deeper/x.rps
    ln -s /dev/null suite/device.rpr
    run timeout 20 "$REPRISE" test suite --json
    expect_status 0
    expect_json 'map(.file)' '["suite/walk.rpr"]'
    run timeout 20 "$REPRISE" update suite
    expect_status 0
    run timeout 20 "$REPRISE" list suite --json
    expect_json 'map(.file)' '["suite/walk.rpr"]'
}

test_a_pipe_that_is_named_is_read_whatever_its_name() {
    build_walk
    local pipe
    for pipe in x.rpr plain; do
        mkfifo $pipe
        start timeout 20 "$REPRISE" test $pipe --json
        timeout 20 cp walk.rpr $pipe
        finish
        expect_status 0
        expect_json '.[0].result' match
    done
}

run_tests "$@"
