#!/usr/bin/env bash
# TAP, JUnit and HTML hold the results, and keep users' text as text.
# shellcheck source=test/runner/lib.sh
. "$(dirname "$0")/../lib.sh"

hostile=$'<img src=x>&"\e[2J # TODO'

record_hostile() {
    probe_recording a.rpr 'name "<script>\u001b"' 'notes "</p><script>\uffff"' \
        '1 mark "<script>\u001b]]>"' '600 end'
    mv a.rpr "$hostile.rpr"
    probe_recording short.rpr '2 end'
}

count_in() {
    grep -o -- "$2" "$1" | wc -l
}

test_automakes_driver_counts_what_tap_reports() {
    record_hostile
    PROBE_FAULT=pixel@5 run sh "$SOURCE_DIR/build-aux/tap-driver.sh" --test-name suite \
        --log-file suite.log --trs-file suite.trs --color-tests no --ignore-exit -- \
        "$REPRISE" test "$hostile.rpr" short.rpr missing.rpr --plugin "$PROBE" --tap
    expect_equal 'FAIL PASS FAIL' "$(sed -n 's/^:test-result: //p' suite.trs | xargs)"
}

test_junit_is_well_formed_and_tells_failures_from_errors() {
    need xmllint
    record_hostile
    PROBE_FAULT=pixel@5 suite ./*.rpr $'caf\xe9.rpr' --junit out/results.xml
    expect_equal '3 1 1 diverged' "$(xmllint --xpath \
        'concat(count(//testcase), " ", //@failures, " ", count(//error), " ", //failure/@type)' \
        out/results.xml)"
}

test_names_stay_text_on_the_terminal_and_in_html() {
    record_hostile
    PROBE_FAULT=pixel@5 suite ./*.rpr --report report
    expect_output 'the mark "<script>\x1b]]>"'
    [[ $(cat "$stdout" report/index.html) != *$'\e'* ]] || fail "an escape got through"
    expect_equal 0 "$(count_in report/index.html '<script\|<img src')"
    expect_equal 3 "$(count_in report/index.html '&lt;script&gt;')"
}

test_the_page_compares_pictures_where_the_recording_has_one_that_differs() {
    record_walk
    PROBE_FAULT=pixel@499 suite walk.rpr --report report
    expect_equal index.html "$(ls report)"
    expect_equal 3 "$(count_in report/index.html 'src="data:image/png;base64,iVBORw0KGg')"
    grep -q 'Difference: 1 pixel<' report/index.html
    grep -q 'class="differs" title="499 to 499"' report/index.html
}

test_with_a_known_good_build_the_page_compares_that_very_iteration() {
    record_walk
    write_good_build
    PROBE_FAULT=pixel@123 suite walk.rpr --report report --against ./good
    grep -q '<h3>Iteration 123, against' report/index.html
    grep -q 'Difference: 1 pixel<' report/index.html
}

test_the_page_has_a_table_of_the_differing_fields() {
    record_walk
    suite walk.rpr --set step=5 --report report
    grep -q '<td>score<td>1<td class="bad">5' report/index.html
}

test_a_report_that_cannot_be_written_is_an_error() {
    record_walk
    suite walk.rpr --report walk.rps
    expect_status 3
    suite walk.rpr --junit /dev/full
    expect_status 3
    suite walk.rpr --json --tap
    expect_status 2
}

run_tests "$@"
