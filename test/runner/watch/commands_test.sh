#!/usr/bin/env bash
# Watched variables in each command.
# shellcheck source=test/runner/watch/lib.sh
. "$(dirname "$0")/lib.sh"

update() {
    run "$REPRISE" update a.rpr "$@" -- "${game[@]}"
}

expect_watched() {
    run "$REPRISE" info a.rpr --json
    expect_json .watch "$1"
}

test_record_stores_the_names_and_test_names_the_variable() {
    compile_game
    record a.rpr --iterations 30 --watch player --watch g_score -- "${game[@]}"
    expect_status 0
    expect_watched '["player","g_score"]'
    BUG=score run "$REPRISE" test a.rpr --report report -- "${game[@]}"
    expect_status 1
    expect_output 'after iteration 10, where the state first differs'
    expect_output 'g_score: recorded 110, now 111'
    expect_output 'g_score: recorded 300, now 301'
    grep -q 'g_score.*110.*111' report/index.html
}

test_a_difference_that_no_keyframe_shows_is_named() {
    compile_game
    watch player
    BUG=x replay
    expect_json '.first_divergence | [.fields_iteration, .fields]' \
        '[10,[{"name":"player.x","recorded":"104","now":"105"}]]'
}

test_an_unknown_name_ends_record_and_leaves_no_file() {
    compile_game
    record a.rpr --watch palyer -- "${game[@]}"
    expect_status 2
    expect_error "did you mean 'player'?"
    [[ ! -e a.rpr ]]
}

test_update_adds_and_drops_names() {
    compile_game
    watch
    update --watch player.x --watch g_score
    expect_status 0
    expect_output 'it now watches player.x, g_score'
    expect_bug score 'g_score 110 111'
    BUG=x update --unwatch g_score
    expect_status 1
    expect_output '--unwatch needs a build that still matches'
    update --unwatch g_score
    expect_output 'it no longer watches g_score'
    expect_watched '["player.x"]'
    BUG=score expect_same
}

test_a_renamed_variable_is_an_error_until_an_update() {
    compile_game
    watch g_score
    compile_game cc -Dg_score=g_scores
    replay
    expect_status 2
    expect_json ".message | test(\"cannot watch g_score, as the recording does: .*'g_scores'.*--unwatch\")"
    update --unwatch g_score --watch g_scores --accept-gameplay
    expect_status 0
    expect_bug score 'g_scores 110 111'
}

test_a_dump_keeps_the_names_and_the_expectations() {
    compile_game
    expect_after 6 'game->player.x>=100'
    watch 'game->player' 'g_*'
    run "$REPRISE" dump a.rpr -o b.rps
    grep -qx 'watch game->player' b.rps
    grep -q 'expect game->player.x >= 100' b.rps
    run "$REPRISE" build b.rps -o a.rpr --force -- "${game[@]}"
    expect_watched '["game->player","g_*"]'
    sed -i 's/^watch g_\*/watch g_*]/' b.rps
    run "$REPRISE" test b.rps -- "${game[@]}"
    expect_status 3
    expect_output "b.rps:"
    expect_output 'expected one variable'
}

test_edits_keep_the_first_differences() {
    compile_game
    watch player
    run "$REPRISE" edit a.rpr --shift 20:2 --name shifted
    expect_status 0
    BUG=x replay
    expect_json '.first_divergence.watched | [.iteration, .fields[0].now]' '[10,"105"]'
    run "$REPRISE" strip a.rpr -o stripped.rpr
    run "$REPRISE" info --verify stripped.rpr
    expect_status 0
}

test_explore_is_guided_by_watched_variables() {
    compile cc lock.c -g
    run "$REPRISE" explore --seconds 50 --random-seed 1 --watch opened -o found -- "${game[@]}"
    expect_status 1
    expect_output SIGABRT
}

test_a_hooked_game_has_both_kinds_of_state() {
    has_sdl || skip 'this build has no SDL'
    cp "$BUILD_DIR/examples/catch-hooked" game
    compile_hooked
}

run_tests "$@"
