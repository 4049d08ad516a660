# shellcheck shell=bash
# What the tests of the libretro engine share.
# shellcheck source=test/support/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../support/lib.sh"

core=$BUILD_DIR/test/engines/libretro/.libs/test_libretro.so

# build LINE...: builds a script of these lines into a.rpr, which also checks its expectations.
build() {
    printf '%s\n' 'reprise 1' 'engine libretro' 'seed 1' "$@" >a.rps
    rm -f a.rpr
    run "$REPRISE" build a.rps -o a.rpr --core "$core"
}

builds() {
    build "$@"
    expect_status 0
}

replay() {
    run "$REPRISE" play a.rpr --fast --disable-display --json --core "$core" "$@"
}

matches() {
    replay "$@"
    expect_json .result match
    expect_status 0
}

# Builds a.rps again in another process with a dirty heap, in another time zone.
builds_the_same_again() {
    MALLOC_PERTURB_=165 TZ=XYZ-9 "$REPRISE" build a.rps -o again.rpr --core "$core"
    cmp a.rpr again.rpr
    rm again.rpr
}
