#!/bin/bash
# The libretro engine with real emulators. A test is skipped where its core is not installed.
# shellcheck source=test/engines/libretro/lib.sh
. "$(dirname "$0")/lib.sh"

readonly EFP=/usr/share/nes/efp.nes

# Nestopia and bsnes leak. host_test.sh looks for leaks of the host.
ASAN_OPTIONS+=:detect_leaks=0

use_core() {
    core=$1
    compgen -G "/usr/lib/*/libretro/${core//-/_}_libretro.so" >/dev/null ||
        skip "the core $core is not installed"
}

use_efp() {
    use_core nestopia
    [[ -e $EFP ]] || skip "efp is not installed"
}

# poke FILE OFFSET HEX...
poke() {
    printf '%b' "$(printf '\\x%s' "${@:3}")" | dd of="$1" bs=1 seek=$(($2)) conv=notrunc status=none
}

# Plays a tone, and copies the buttons to the start of RAM, the palette and the tone's pitch.
make_game_boy_program() {
    truncate -s 32768 tiny.gb
    poke tiny.gb 0x100 00 c3 50 01 ce ed 66 66 # jump to 0x150; the start of a cartridge's header
    poke tiny.gb 0x150 3e 80 e0 26 3e 77 e0 24 3e ff e0 25 # sound on, on both sides
    poke tiny.gb 0x15c 3e 80 e0 16 3e f0 e0 17 3e 87 e0 19 # a square wave
    poke tiny.gb 0x168 3e 10 e0 00 f0 00 2f e6 0f          # read A, B, Select and Start
    poke tiny.gb 0x171 ea 00 c0 e0 47 e0 18 18 ee          # store them, and read again
}

# Counts in RAM for ever.
make_snes_program() {
    truncate -s 32768 tiny.sfc
    poke tiny.sfc 0 78 e6 00 80 fc
    poke tiny.sfc 0x7fd5 20 00 05
    poke tiny.sfc 0x7ffc 00 80
}

# runs_the_game_boy_program CORE RAM_FIELD
runs_the_game_boy_program() {
    use_core "$1"
    make_game_boy_program
    builds 'game tiny.gb' "20 expect $2[0] == 0" '30 pad down start' '30 pad down a' \
        "35 expect $2[0] == 9" '40 pad up a' "45 expect $2[0] == 8" '700 end'
    MALLOC_PERTURB_=165 matches
    builds_the_same_again

    poke tiny.gb 0x161 80 # a quieter tone
    replay --allow-changed-data --check audio
    expect_json .result diverged
}

test_gambatte_hears_the_pad_and_replays() {
    runs_the_game_boy_program gambatte ram
}

test_mgba_hears_the_pad_and_replays() {
    runs_the_game_boy_program mgba ram_c000
}

test_bsnes_replays_across_keyframes() {
    use_core bsnes-mercury-performance
    make_snes_program
    builds 'game tiny.sfc' '700 end'
    MALLOC_PERTURB_=165 matches
    builds_the_same_again
}

test_a_script_for_nestopia_builds_to_the_same_bytes_whatever_is_on_the_heap() {
    use_efp
    builds "game $EFP" '90 pad down start' '95 pad up start' '120 pad down dpright' '700 end'
    builds_the_same_again
    MALLOC_PERTURB_=165 matches
    matches --from 650
}

press_keys_until_the_end() {
    xdotool key Return Right
    has_ended "$pid"
}

test_efp_recorded_in_a_window_replays_with_a_dirty_heap() {
    use_efp
    start_display
    start "$REPRISE" record libretro --core nestopia --game "$EFP" --iterations 240 -o a.rpr
    focus_window
    wait_for press_keys_until_the_end
    finish
    expect_status 0
    run "$REPRISE" dump a.rpr
    expect_output 'key down Return'
    MALLOC_PERTURB_=165 matches
}

run_tests "$@"
