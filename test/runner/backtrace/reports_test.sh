#!/usr/bin/env bash
# The backtraces of engines, and the reports that show them.
# shellcheck source=test/runner/backtrace/lib.sh
. "$(dirname "$0")/lib.sh"

readonly TOOL=$BUILD_DIR/test/runner/process/sandbox-tool

# build_engine STATEMENTS [FILE]: the probe, which runs the statements once Return is held, or
# where the condition in $when holds.
build_engine() {
    local file=${2-engine.c}
    cat >"$file" <<END
#include <reprise/engine.h>
#include <signal.h>
static volatile int steps;
static const rp_input *fail(rp_system *system)
{
    const rp_input *controls = rp_controls(system);
    if (${when:-controls->keys[RP_KEY_RETURN]}) { $1 } /* the fault */
    return controls;
}
#define rp_controls fail
#include "$SOURCE_DIR/test/support/probe.c"
END
    cc -g -shared -fPIC -I"$SOURCE_DIR/include" "$file" -o engine.so
    printf '%s\n' 'reprise 1' 'engine probe' '0 key down Space' '1 key up Space' '3 key down Return' '9 end' >a.rps
    frame=$(at fail "$file" 'the fault')
}

readonly CRASH='*(volatile int *)0 = 1;'
readonly DEAF_LOOP='sigset_t all; sigfillset(&all); sigprocmask(SIG_BLOCK, &all, 0); for (;;) steps++;'

# engine COMMAND ARGUMENT...
engine() {
    run "$REPRISE" "$1" --plugin ./engine.so "${@:2}"
}

test_each_command_shows_it_as_text_and_as_json() {
    build_engine "$CRASH"
    local command words
    for command in 'test a.rps' 'play a.rps --fast --disable-display' 'build a.rps -o a.rpr' \
        'audit a.rps' 'minimize a.rps -o small.rpr' 'explore probe a.rps -o found --iterations 200'; do
        read -ra words <<<"$command"
        engine "${words[@]}"
        expect_output "$frame"
        engine "${words[@]}" --json
        expect_frames '[:1]' "$frame"
        expect_json '[.. | objects | .backtrace[]?.file] | all(test("(engine|probe).c$"))'
    done
}

test_update_shows_why_it_refuses() {
    build_engine ''
    engine build a.rps -o a.rpr
    build_engine "$CRASH"
    engine update a.rpr --report report
    expect_output "$frame"
    grep -qF "<pre>$frame" report/index.html
    engine update a.rpr --json
    expect_frames '[:1]' "$frame"
}

test_names_stay_text_in_every_report() {
    need xmllint
    build_engine "$CRASH" $'<b>&\e.c'
    engine test a.rps --tap --junit junit.xml --report report
    expect_output '# stack    fail at <b>&\x1b.c:7'
    [[ $(xmllint --xpath 'string(//failure)' junit.xml) == *'fail at <b>&'*.c:7* ]]
    grep -q '<dt>stack<dd><pre>fail at &lt;b&gt;&amp;.*\.c:7$' report/index.html
    engine play a.rps --fast --disable-display
    expect_output '    fail at <b>&\x1b.c:7'
    engine test a.rps --json
    expect_frames '[:1]' "$frame"
}

test_an_engine_that_is_recorded_in_the_process_of_reprise_has_one() {
    when=true build_engine "$CRASH"
    ASAN_OPTIONS+=:handle_segv=0 # or a sanitized Reprise has another exit status
    engine record probe --disable-display -o a.rpr
    expect_status 1
    expect_error "the recording is in a.rpr"$'\n'"    $frame"
}

test_a_libretro_core_has_one() {
    cp "$SOURCE_DIR"/test/engines/libretro/{core,machine}.c .
    cc -g -D_GNU_SOURCE -I"$SOURCE_DIR" -shared -fPIC core.c machine.c -o core.so
    printf '%s\n' 'reprise 1' 'engine libretro' '9 end' >a.rps
    TEST_CORE=crash=4 play a.rps --json --core ./core.so
    expect_json '.backtrace[-1].function' retro_run
    expect_frames '[1:2]' "$(at misbehave machine.c 'raise(SIGSEGV)')"
}

test_a_hang_with_all_signals_blocked_is_traced_or_else_said_to_be_unreadable() {
    build_engine "$DEAF_LOOP"
    run "$TOOL" refuse-ptrace "$REPRISE" test a.rps --plugin ./engine.so --timeout 1 --json
    expect_json '.[0] | [.result, .backtrace, .backtrace_note]' \
        "[\"timeout\",[],\"the game's stack could not be read\"]"
    engine test a.rps --timeout 1 --json
    expect_frames '[:1]' "$frame"
}

test_a_minimized_hang_has_one() {
    build_engine 'for (;;) steps++;'
    engine minimize a.rps -o small.rps --timeout 1 --json
    expect_frames '[:1]' "$frame"
}

run_tests "$@"
