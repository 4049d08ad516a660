#!/usr/bin/env bash
# Every result says what was really compared.
# shellcheck source=test/runner/lib.sh
. "$(dirname "$0")/../lib.sh"

readonly ALL='state, screen (pixels), audio, random, delay'

# Builds ./plain.so, an engine with a picture and no state, sound or random numbers. It skips its
# delay on the way out, and $LATE makes all others longer.
build_plain_engine() {
    cc -shared -fPIC -I"$SOURCE_DIR/include" -x c -o plain.so - <<'END'
#include <reprise/engine.h>
#include <stdlib.h>
static void *create(rp_system *system) { return system; }
static void destroy(void *game) {}
static void draw(void *game, rp_phase phase, rp_frame *frame) { *frame = (rp_frame){"abc", 1, 1}; }
static rp_next action(void *game) { rp_delay_ms(game, getenv("LATE") ? 9 : 8); return RP_ACTION; }
const rp_engine *rp_plugin_engine(void)
{
    static const rp_engine engine = {RP_ENGINE_HEAD, "plain", .create = create,
                                     .destroy = destroy, .draw = draw, .action = action};
    return &engine;
}
END
    printf '%s\n' 'reprise 1' 'engine plain' '9 quit' >plain.rps
    "$REPRISE" build plain.rps -o plain.rpr --plugin plain.so
}

plain() {
    run "$REPRISE" test plain.rpr --plugin plain.so --json "$@"
}

test_json_counts_the_iterations_of_each_channel() {
    record_walk
    replay walk.rpr
    expect_json .checked '{"state":600,"screen":600,"audio":600,"random":600,"delay":600}'
    expect_json '[.screen_by, .warnings]' '["pixels",[]]'
    replay walk.rpr --check state,delay --iterations 50
    expect_json '[.checked.state, .checked.screen, .screen_by]' '[50,0,null]'
    replay walk.rpr --from 300
    expect_json '[.checked.state, (.message | test("^350 iterations"))]' '[350,true]'
}

test_a_crash_and_a_split_keep_the_counts() {
    record_walk
    PROBE_FAULT=crash@77 replay walk.rpr
    expect_json '[.result, .checked.screen]' '["crashed",77]'
    suite walk.rpr --split -j 3 --set typo=1 --json
    expect_json '.[0] | [(.message | test("segments")), .checked.state, (.warnings | length)]' \
        '[true,600,1]'
}

test_a_channel_that_the_game_does_not_use_is_not_counted_or_listed() {
    build_plain_engine
    plain
    expect_json '.[0].checked' '{"state":0,"screen":10,"audio":0,"random":0,"delay":10}'
    run "$REPRISE" info plain.rpr --json
    expect_json .channels '["screen","delay","end"]'
    "$REPRISE" strip plain.rpr -o bare.rpr
    run "$REPRISE" info bare.rpr
    grep -qx 'channels *end' "$stdout"
}

test_a_replay_that_compares_only_empty_channels_is_unchecked() {
    build_plain_engine
    plain --check state,audio
    expect_json '.[0].result' unchecked
    expect_status 0
    plain --check state --strict
    expect_status 1
}

test_strict_wants_pictures_compared_unless_a_script_says_what_it_tests() {
    record_walk
    suite walk.rpr --check state --json
    expect_json '.[0].result' match
    suite walk.rpr --check state --strict --json
    expect_status 1
    expect_json '.[0] | .result == "unchecked" and (.message | test("none was compared"))'
    probe_script a.rps '3 expect frames == 4'
    suite a.rps --strict
    expect_status 0
    expect_output 'checked 1 expectation'
}

test_a_game_without_state_gets_no_word_on_fields_and_no_recovery_in_its_last_iteration() {
    build_plain_engine
    LATE=1 plain
    expect_json '.[0] | [.result, .healed, .first_divergence.fields_iteration, .details.fields]' \
        '["diverged",false,null,null]'
}

test_every_report_says_what_was_checked_and_gives_the_warnings() {
    record_walk
    local warning='--set a<b had no effect: the game never asked for that setting'
    suite walk.rpr --set 'a<b=1' --junit junit.xml --report report
    expect_output "as expected; checked $ALL"
    expect_equal 1 "$(grep -cF -- "$warning" "$stdout")"
    expect_output "warning  $warning"
    grep -qF '<property name="checked.screen" value="600"/>' junit.xml
    grep -qF '<property name="screen_by" value="pixels"/>' junit.xml
    grep -qF '<property name="warning" value="--set a&lt;b had no' junit.xml
    grep -qF "$ALL" report/index.html
    grep -qF 'Warning: --set a&lt;b had no' report/index.html

    suite walk.rpr --set 'a<b=1' --tap
    expect_output "# match: 600 iterations replayed as expected; checked $ALL"
    expect_output "# warning  $warning"
    suite walk.rpr --set 'a<b=1' --json
    expect_json '.[0].warnings[0]' "$warning"
    run "$REPRISE" play walk.rpr --plugin "$PROBE" --fast --disable-display
    expect_output "checked $ALL"
}

test_an_audit_says_what_it_compared() {
    probe_recording a.rpr '20 end'
    run "$REPRISE" audit a.rpr --plugin "$PROBE" --json
    expect_json '[.result, .checked.state]' '["match",20]'
}

test_a_suggested_command_works_for_a_name_that_looks_like_a_flag() {
    run "$REPRISE" record probe --plugin "$PROBE" --disable-display --iterations 2 --output=-x.rpr
    local command
    command=$(sed -n 's/^To verify it: reprise //p' "$stdout")
    eval "\"\$REPRISE\" $command"
}

run_tests "$@"
