#!/bin/bash
# The shape in which a core's pictures are exported. The test core draws 64 by 48 pixels.
# shellcheck source=test/engines/libretro/lib.sh
. "$(dirname "$0")/lib.sh"

# exports_size ITERATION SIZE
exports_size() {
    run "$REPRISE" export a.rpr --core "$core" --at "$1" -o a.png --json
    expect_json '[.result, .output.width, .output.height]' "[\"match\",$2]"
}

test_a_picture_is_stretched_to_the_cores_ratio_which_no_check_sees() {
    builds '10 end'
    exports_size 3 64,48
    TEST_CORE=aspect=200 exports_size 3 96,48
    TEST_CORE=aspect=100 exports_size 3 64,64
}

test_an_absurd_ratio_leaves_the_pixels_square() {
    builds '10 end'
    TEST_CORE=aspect=100000 exports_size 3 64,48
}

test_without_a_ratio_that_of_the_nominal_size_holds() {
    export TEST_CORE=resize=5
    builds '10 end'
    exports_size 7 83,62
}

test_the_ratio_can_change_during_the_run() {
    export TEST_CORE=widen=5
    builds '10 end'
    exports_size 4 64,48
    exports_size 5 96,48
}

test_a_picture_of_another_size_and_the_same_ratio_fills_a_video() {
    need ffmpeg
    export TEST_CORE='aspect=200 resize=5'
    builds '10 end'
    run "$REPRISE" export a.rpr --core "$core" -o a.avi --json
    expect_json '[.output.width, .output.height]' '[96,48]'

    # At square pixels there would be a black bar in the last corner.
    ffmpeg -loglevel error -i a.avi -an -f rawvideo -pix_fmt gray frames
    (($(tail -c 1 frames | od -An -tu1) > 0)) || fail 'the picture does not fill the frame'
}

run_tests "$@"
