/* Holds each button for spells of its own length, which makes about three changes a second. */
#include "bench/player.h"

#include "common/hash.h"
#include "common/list.h"

#include <libretro-common/libretro.h>

enum { START_PERIOD = 3600, FIRST_START = 120, CLICK_PERIOD = 25, WIDTH = 320, HEIGHT = 160 };

static const struct {
    int32_t button;
    uint32_t retropad;
    uint64_t spell; /* in iterations */
} buttons[] = {
    {RP_PAD_A, RETRO_DEVICE_ID_JOYPAD_A, 23},
    {RP_PAD_B, RETRO_DEVICE_ID_JOYPAD_B, 61},
    {RP_PAD_LEFT, RETRO_DEVICE_ID_JOYPAD_LEFT, 53},
    {RP_PAD_RIGHT, RETRO_DEVICE_ID_JOYPAD_RIGHT, 47},
    {RP_PAD_START, RETRO_DEVICE_ID_JOYPAD_START, 0},
};

/* Start comes twice in a row, so that it leaves a title screen and does not leave a game paused. */
static bool is_held(size_t button, uint64_t iteration)
{
    if (buttons[button].spell == 0)
        return iteration == FIRST_START || iteration % START_PERIOD == START_PERIOD - 10 ||
               iteration % START_PERIOD == START_PERIOD - 5;
    return iteration > FIRST_START && hash_pair(iteration / buttons[button].spell, button) % 2;
}

uint32_t player_retropad(uint64_t iteration)
{
    uint32_t held = 0;
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        held |= (uint32_t)is_held(i, iteration) << buttons[i].retropad;
    return held;
}

static void push_mouse(rp_system *system, uint64_t iteration)
{
    const uint64_t place = hash_pair(iteration / CLICK_PERIOD, 0);
    rp_push(system, &(rp_event){RP_EVENT_MOUSE_MOVE,
                                .x = (int32_t)((place + iteration % CLICK_PERIOD) % WIDTH),
                                .y = (int32_t)((place >> 32) % HEIGHT)});
    if (iteration % CLICK_PERIOD < 2)
        rp_push(system,
                &(rp_event){iteration % CLICK_PERIOD ? RP_EVENT_MOUSE_UP : RP_EVENT_MOUSE_DOWN,
                            .code = RP_MOUSE_LEFT});
}

void player_push(rp_system *system, bool uses_mouse)
{
    const uint64_t iteration = rp_iteration(system);
    if (uses_mouse) {
        push_mouse(system, iteration);
        return;
    }
    for (size_t i = 0; iteration > 0 && i < COUNT_OF(buttons); i++) {
        const bool held = is_held(i, iteration);
        if (held != is_held(i, iteration - 1))
            rp_push(system, &(rp_event){held ? RP_EVENT_PAD_DOWN : RP_EVENT_PAD_UP,
                                        .code = buttons[i].button});
    }
}
