/* More than one sound device, and the lock of one. */
#include "test/backends/threads/game.h"

static int high_blocks, low_blocks;

static void fill_with(Uint8 *out, int size, Sint16 level)
{
    for (int i = 0; i < size / 2; i++)
        memcpy(out + 2 * i, &level, sizeof level);
}

static void fill_high(void *unused, Uint8 *out, int size)
{
    (void)unused;
    high_blocks++;
    fill_with(out, size, 1000);
}

static void fill_low(void *unused, Uint8 *out, int size)
{
    (void)unused;
    low_blocks++;
    fill_with(out, size, getenv("BUG") ? 21 : 20);
}

static void two_devices(void)
{
    const sound_device low = open_sound(8000, 1, 80, fill_low);
    const sound_device high = open_sound(48000, 2, 480, fill_high);
    say("%s", high && high != low ? "two devices" : SDL_GetError());
    present(0);
    SDL_Delay(100);
    say("%d and %d blocks", high_blocks, low_blocks);
    SDL_CloseAudioDevice(high);
    present(1);
    SDL_Delay(100);
    say("%d and %d blocks", high_blocks, low_blocks);
    SDL_Quit();
}

static void fill_slowly(void *unused, Uint8 *out, int size)
{
    fill_high(unused, out, size);
    SDL_Delay(4);
    say("block %d is made", high_blocks);
}

static void device_lock(void)
{
    const sound_device device = open_sound(8000, 1, 80, fill_slowly);
    SDL_Delay(1);
    SDL_LockAudioDevice(device);
    say("locked");
    SDL_Delay(12);
    SDL_UnlockAudioDevice(device);
    SDL_Delay(1);
    SDL_CloseAudioDevice(device);
    say("closed");
}

const scene sound_scenes[] = {{"two-devices", two_devices}, {"device-lock", device_lock}, {0}};
