#!/usr/bin/env bash
# reprise edit --shift
# shellcheck source=test/runner/shifts/lib.sh
. "$(dirname "$0")/lib.sh"

build_walk() {
    printf '%s\n' 'reprise 1' "${preamble[@]}" '5 key down A' '18 mark soon' \
        '30 key down Right' '50 key up Right' "$@" '120 end' >a.rps
    with load=0,20 build a.rps -o a.rpr --keyframe-period 130 --screenshot-period 100
    expect_status 0
}

# expect_moved SHIFT WORDS: all but the music matches that build, and an update makes it whole.
expect_moved() {
    run "$REPRISE" edit a.rpr --shift "$1" -o b.rpr
    expect_status 0
    run "$REPRISE" info b.rpr --verify
    expect_status 0
    with "$2" test b.rpr --check state,screen,delay --json
    expect_json '.[0] | .result == "match" and .checked.screen >= 110'
    with "$2 glitch=60" test b.rpr --check screen --json
    expect_json '.[0].first_divergence.iteration' $((80 + ${1#*:}))
    with "$2" update b.rpr
    with "$2" test b.rpr --json
    expect_json '.[0] | [.result, .checked.screen]' "[\"match\",$((120 + ${1#*:}))]"
}

test_a_recordings_input_notes_and_checks_move() {
    build_walk '60 expect x == 40'
    expect_moved 20:5 load=0,25
    expect_equal $'5 key down A\n18 mark soon\n35 key down Right\n55 key up Right\n65 expect x == 40\n125 end' \
        "$(timed_lines b.rpr)"
    expect_moved 20:-10 load=0,10
    expect_equal $'5 key down A\n10 mark soon\n20 key down Right\n40 key up Right\n50 expect x == 40\n110 end' \
        "$(timed_lines b.rpr)"
}

test_a_programs_pixel_checks_move() {
    use_program
    build_walk
    expect_moved 13:7 load=0,27
    expect_moved 20:-10 load=0,10
}

test_a_moved_recording_seeks_without_its_moved_keyframes() {
    build_walk
    "$REPRISE" edit a.rpr --shift 20:5
    with load=0,25 play a.rpr --fast --disable-display --check state,screen --from 100
    expect_status 0
}

test_a_script_keeps_its_comments_and_the_form_of_its_times() {
    printf '%s\r\n' 'reprise 1' 'engine hopper' '' '# at first' '5        mark "the door"' '+10      lag 3ms' \
        '+10      key down A  # late' '"the door+25" key up A' '96@5ms   key down B' '97 mark b' 'b+1 key up B' \
        '0x70     end' >a.rps
    run "$REPRISE" edit a.rps --shift 20:5 -o b.rps
    printf '%s\r\n' 'reprise 1' 'engine hopper' '' '# at first' '5        mark "the door"' '+10      lag 3ms' \
        '+15      key down A  # late' '"the door+30" key up A' '101@5ms   key down B' '102 mark b' 'b+1 key up B' \
        '117      end' | cmp - b.rps
    run "$REPRISE" edit a.rps --shift 20:-8
    expect_equal $'5 mark the door\n17 key down A\n22 key up A\n88@5ms key down B\n89 mark b\n90 key up B\n104 end' \
        "$(timed_lines a.rps | tr -d '"')"
}

test_a_bad_shift_has_status_2_and_changes_nothing() {
    local file shift
    build_walk '60 expect x == 40'
    for file in a.rpr a.rps; do
        cp $file before
        for shift in '' 20 20: :5 a:5 20:5x 20:0 -1:5 20:5:1 120:1 3:-4 20:-16 35:-6 61:-1 \
            20:9223372036854775807 20:-9223372036854775808 99999999999999999999999999:1; do
            run "$REPRISE" edit $file "--shift=$shift"
            expect_equal "$shift 2" "$shift $status"
            expect_error --shift
            cmp $file before
        done
        run "$REPRISE" edit $file --shift 20:5 --shift 100:3
        expect_status 2
        run "$REPRISE" edit $file --shift 35:-6
        expect_error "$file: --shift 35:-6 would drop iteration 30, which has input"
    done
}

test_a_bad_postponement_names_its_line() {
    local line
    for line in 'postpone' 'postpone 5' 'postpone 251ms' 'postpone --5ms' 'postpone 5ms 5ms'; do
        printf '%s\n' 'reprise 1' 'engine hopper' "3 $line" >a.rps
        run "$REPRISE" info a.rps
        expect_status 3
        expect_error a.rps:3:
    done
}

run_tests "$@"
