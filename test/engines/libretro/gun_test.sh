#!/bin/bash
# The light gun. With the switch `gun`, the test core has the high bytes of its position in ram[7]
# and ram[8], its buttons from the trigger on in ram[9], off-screen and reload in ram[10], and in
# ram[11] whether the host offers a gun.
# shellcheck source=test/engines/libretro/lib.sh
. "$(dirname "$0")/lib.sh"

export TEST_CORE=gun

test_the_gun_aims_with_the_mouse_and_fires_with_the_shortest_click() {
    builds '0 expect ram[11] == 1' \
        '1 mouse move 0 47' '1 expect ram[7] == 130' '1 expect ram[8] == 125' \
        '1 expect ram[9] == 0' '1 expect ram[10] == 0' \
        '2 mouse move 32 24' '2 mouse down left' '2 mouse up left' '2 expect ram[7] == 1' \
        '2 expect ram[9] == 1' '3 expect ram[9] == 0'
}

test_reloading_or_aiming_beside_the_picture_is_off_screen() {
    builds '1 mouse move 32 24' '1 mouse down right' '1 expect ram[10] == 3' \
        '1 expect ram[7] == 128' '2 mouse up right' '3 expect ram[10] == 0' \
        '4 mouse move 64 24' '4 expect ram[10] == 1' '4 expect ram[8] == 128'
}

test_the_other_buttons_are_the_mouses_and_the_pads() {
    builds '1 mouse down middle' '1 expect ram[9] == 2' '2 mouse up middle' \
        '3 key down Return' '3 expect ram[9] == 24' '4 key up Return' \
        '5 pad down back' '5 pad down dpup' '5 expect ram[9] == 160'
}

# Its recordings have the name of their saves, and no version of the host.
test_what_release_1_recorded_has_no_gun_even_after_an_update() {
    builds 'pin save-name "Test"' '1 mouse down left' '1 expect ram[9] == 0' '1 expect ram[11] == 0'
    "$REPRISE" update a.rpr --core "$core"
    matches --check state
}

run_tests "$@"
