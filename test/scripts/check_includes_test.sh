#!/usr/bin/env bash
# The check of include directions and of cycles, on small trees made for it.
# shellcheck source=test/support/lib.sh
. "$(dirname "$0")/../support/lib.sh"

# check FILE HEADER: checks a tree in which FILE includes HEADER.
check() {
    rm -rf tree
    mkdir -p tree/{common,recorder/{format,session},observers,backends/{layer,machine,preload,sdl2,sdl3},vm}
    mkdir -p tree/engines/{kit,libretro,one,two}
    touch tree/recorder/session/private.h tree/backends/{layer,machine,preload,sdl2,sdl3}/a.h
    touch tree/{common,recorder,observers,backends,vm,engines/{kit,one,two}}/a.h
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

test_only_the_libretro_engine_sees_the_machine() {
    expect_allowed engines/libretro/a.c '"backends/machine/a.h"'
    expect_refused engines/libretro/a.c '"backends/layer/a.h"' 'engines may not include backends'
    expect_refused engines/one/a.c '"backends/machine/a.h"' 'engines may not include backends'
}

test_sdl_and_libogg_stay_in_their_folders() {
    expect_allowed backends/a.c '<SDL.h>'
    expect_refused vm/a.c '<SDL2/SDL.h>' 'SDL stays'
    expect_allowed backends/a.c '<SDL3/SDL.h>'
    expect_refused vm/a.c '<SDL3/SDL.h>' 'SDL stays'
    expect_allowed recorder/format/a.c '<ogg/ogg.h>'
    expect_refused recorder/a.c '<ogg/ogg.h>' 'libogg stays'
}

test_observers_know_the_recorder_but_it_knows_none() {
    expect_allowed observers/a.c '"recorder/a.h"'
    expect_refused recorder/a.c '"observers/a.h"' 'recorder may not include observers'
    expect_refused observers/a.c '"vm/a.h"' 'observers may not include vm'
}

test_the_struct_of_the_session_is_private() {
    expect_allowed recorder/session/a.c '"recorder/session/private.h"'
    expect_refused recorder/a.c '"recorder/session/private.h"' 'stays in recorder/session'
    expect_refused observers/a.c '"recorder/session/private.h"' 'stays in recorder/session'
}

test_the_machine_knows_neither_sdl_nor_the_preload() {
    expect_allowed backends/preload/a.c '"backends/machine/a.h"'
    local header
    for header in '<SDL.h>' '<reprise/sdl.h>' '"backends/layer/a.h"' '"backends/preload/a.h"'; do
        expect_refused backends/machine/a.c "$header" 'neither SDL nor the preload'
    done
}

test_the_folders_of_the_two_sdls_share_the_layer_and_nothing_of_each_other() {
    expect_allowed backends/sdl2/a.c '"backends/layer/a.h"'
    expect_allowed backends/sdl3/a.c '"backends/layer/a.h"'
    expect_allowed backends/sdl3/a.c '<SDL3/SDL.h>'
    expect_refused backends/sdl2/a.c '"backends/sdl3/a.h"' 'nothing of each other'
    expect_refused backends/sdl2/a.c '<SDL3/SDL.h>' 'nothing of each other'
    expect_refused backends/sdl3/a.c '"backends/sdl2/a.h"' 'nothing of each other'
}

# check_modules FILE:HEADER...: checks a folder in which each file includes that header.
check_modules() {
    local pair
    mkdir common
    for pair; do
        touch "common/${pair#*:}"
        echo "#include \"common/${pair#*:}\"" >>"common/${pair%:*}"
    done
    run "$SOURCE_DIR/scripts/check-includes" .
}

expect_cycle() {
    expect_status 1
    expect_equal "a cycle of $1" "$(sed 's|common/||g' "$stderr")"
}

test_modules_that_share_another_are_no_cycle() {
    check_modules a.c:a.h a.c:b.h a.h:c.h b.c:b.h b.h:d.h c.c:d.h
    expect_status 0
}

test_two_headers_that_include_each_other_are_a_cycle() {
    check_modules a.h:b.h b.h:a.h
    expect_cycle 'includes: a -> b -> a'
}

test_a_long_cycle_names_its_modules_and_no_others() {
    check_modules a.h:b.h b.h:c.h c.h:d.h d.h:a.h e.h:a.h c.h:f.h
    expect_cycle 'includes: a -> b -> c -> d -> a'
}

test_a_cycle_may_lead_through_a_c_file() {
    check_modules a.c:b.h b.h:a.h
    expect_cycle 'includes: a -> b -> a'
}

# compile NAME FUNCTION CALLED [OBJECT]: all that common/NAME.c needs is in one shared header.
compile() {
    mkdir -p common build/common/.libs
    echo 'void one(void), two(void), three(void), sync(void);' >common/all.h
    printf '#include "common/all.h"\nvoid %s(void) { %s(); }\n' "$2" "$3" >"common/$1.c"
    cc -c -fPIC -I. "common/$1.c" -o "build/common/${4-$1.o}"
}

check_objects() {
    run "$SOURCE_DIR/scripts/check-includes" --objects build .
}

test_objects_show_a_cycle_behind_a_shared_header() {
    compile a one two
    compile b two three .libs/library_la-b.o
    check_objects
    expect_status 0
    compile c three one
    check_objects
    expect_cycle 'calls: a -> b -> c -> a'
    rm common/c.c # as after a move, which leaves the old object
    check_objects
    expect_status 0
}

# compile_into LIBRARY NAME FUNCTION CALLED
compile_into() {
    compile "$2" "$3" "$4" ".libs/libreprise_$1_la-$2.o"
}

test_a_name_that_each_sdl_defines_is_followed_in_both_libraries() {
    local library
    for library in sdl sdl3; do
        compile_into $library shared one two
        compile_into $library "own_$library" two three
    done
    for library in sdl sdl3; do
        compile_into $library "own_$library" two one
        check_objects
        expect_status 1
        expect_equal 1 "$(grep -c . "$stderr")"
        expect_error "common/own_$library -> common/shared"
        compile_into $library "own_$library" two three
    done
    check_objects
    expect_status 0
}

test_calls_in_the_libraries_of_two_sdls_add_up_to_no_cycle() {
    compile_into sdl a one two
    compile_into sdl b two three
    compile_into sdl3 a one three
    compile_into sdl3 b two one
    check_objects
    expect_status 0
}

test_a_name_means_the_definition_in_the_users_own_library() {
    compile_into sdl3 a one two
    compile_into sdl3 b two three
    compile c two one
    compile d two one .libs/other_la-d.o
    check_objects
    expect_status 0
}

test_a_call_of_the_system_is_none_of_a_preload_that_replaces_it() {
    compile a one sync
    compile b sync one
    mkdir build/.libs
    cc -shared build/common/a.o -o build/.libs/library.so
    check_objects
    expect_status 0
}

test_a_build_without_objects_fails() {
    compile a one two
    rm build/common/a.o
    check_objects
    expect_status 1
    expect_error 'found no objects'
}

test_a_tree_without_sources_fails() {
    run "$SOURCE_DIR/scripts/check-includes" .
    expect_status 1
}

run_tests "$@"
