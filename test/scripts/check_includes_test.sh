#!/usr/bin/env bash
# The check of include directions, on small trees made for it.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../support/lib.sh"

# check FILE HEADER: checks a tree in which FILE includes HEADER.
check() {
    rm -rf tree
    mkdir -p tree/{common,recorder/format,backends,vm,engines/{kit,one,two}}
    touch tree/{common,recorder,backends,vm,engines/{kit,one,two}}/a.h
    echo "#include $2" >"tree/$1"
    run "$SOURCE_DIR/scripts/check-includes" tree
}

expect_allowed() {
    check "$1" "$2"
    expect_status 0
}

expect_refused() {
    check "$1" "$2"
    expect_status 1
    expect_error "$1:1: "
    expect_error "$3"
}

test_includes_may_point_down() {
    expect_allowed vm/a.c '"common/a.h"'
    expect_allowed vm/a.c '"engines/one/a.h"'
    expect_allowed common/a.c '<reprise/system.h>'
}

test_includes_may_not_point_up() {
    expect_refused common/a.c '"recorder/a.h"' 'common may not include recorder'
    expect_refused backends/a.c '<vm/a.h>' 'backends may not include vm'
    expect_refused common/a.c '"common/../vm/a.h"' 'written from the root'
}

test_an_engine_sees_only_itself_and_the_kit() {
    expect_allowed engines/one/a.c '"engines/one/a.h"'
    expect_allowed engines/one/a.c '"engines/kit/a.h"'
    expect_refused engines/one/a.c '"engines/two/a.h"' 'only itself and engines/kit'
    expect_refused engines/one/a.c '"common/a.h"' 'engines may not include common'
}

test_sdl_and_libogg_stay_in_their_folders() {
    expect_allowed backends/a.c '<SDL.h>'
    expect_refused vm/a.c '<SDL2/SDL.h>' 'SDL stays'
    expect_allowed recorder/format/a.c '<ogg/ogg.h>'
    expect_refused recorder/a.c '<ogg/ogg.h>' 'libogg stays'
}

test_a_tree_without_sources_fails() {
    run "$SOURCE_DIR/scripts/check-includes" .
    expect_status 1
}

run_tests "$@"
