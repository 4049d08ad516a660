#!/usr/bin/env bash
# The installed headers, as other people's compilers see them; and plug-ins built against them.
# shellcheck source=test/include/compile.sh
. "$(dirname "$0")/compile.sh"

# build_plugin SED_SCRIPT: catch.so, against headers that the script has changed.
build_plugin() {
    cp -r "$SOURCE_DIR/include" .
    chmod -R u+w include
    sed -i "$1" include/reprise/engine.h
    cc -shared -fPIC -Iinclude -o catch.so "$SOURCE_DIR"/examples/catch/{plugin,rules}.c
}

test_each_header_compiles_alone_as_c99_and_as_cpp() {
    need cc c++
    local header
    for header in engine.h input.h lines.h reprise.h state.h system.h; do
        compile_header "$header"
    done
    compile_header reprise.h -DREPRISE_DISABLE
}

test_a_plug_in_of_another_abi_gets_a_clear_message() {
    need cc
    build_plugin 's/define RP_ENGINE_ABI 1/define RP_ENGINE_ABI 99/'
    run "$REPRISE" run --plugin catch.so --disable-display
    expect_status 2
    expect_error 'catch.so: the plug-in has engine ABI version 99, but this Reprise needs version 1'
}

test_a_plug_in_with_a_shorter_or_a_longer_table_loads_and_gets_seeking() {
    need cc
    local change
    for change in '/uint32_t frame_period_us;/d' 's/^} rp_engine;/char later[64];\n&/'; do
        build_plugin "$change"
        printf 'reprise 1\nengine catch\n0 key down Left\n400 end\n' >a.rps
        "$REPRISE" build a.rps -o a.rpr --force --plugin catch.so
        run "$REPRISE" play a.rpr --plugin catch.so --from 390 --disable-display --json
        expect_json .result match
    done
}

run_tests "$@"
