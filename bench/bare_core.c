/* The least that a libretro core needs to run: the baseline of all figures about cores. */
#include "bench/measure.h"
#include "bench/player.h"
#include "common/os/file.h"

#include <dlfcn.h>
#include <libretro-common/libretro.h>

static uint32_t held;

static bool answer(unsigned command, void *data)
{
    if (command == RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY)
        *(const char **)data = ".";
    return command == RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY ||
           command == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT;
}

static void drop_picture(const void *pixels, unsigned width, unsigned height, size_t pitch)
{
    (void)pixels, (void)width, (void)height, (void)pitch;
}

static void drop_sample(int16_t left, int16_t right)
{
    (void)left, (void)right;
}

static size_t drop_samples(const int16_t *samples, size_t frames)
{
    (void)samples;
    return frames;
}

static void poll_nothing(void)
{
}

static int16_t read_input(unsigned port, unsigned device, unsigned index, unsigned id)
{
    (void)index;
    return port == 0 && device == RETRO_DEVICE_JOYPAD && id < 16 && (held >> id & 1);
}

#define FUNCTION(core, name) ((__typeof__(&(name)))dlsym(core, #name))

void run_bare_core(char **words)
{
    void *core = dlopen(words[0], RTLD_NOW);
    require(core, "cannot load the core");
    buffer game = {0};
    rp_error error;
    require(os_read_file(words[1], SIZE_MAX / 2, &game, &error), error.message);

    FUNCTION(core, retro_set_environment)(answer);
    FUNCTION(core, retro_init)();
    FUNCTION(core, retro_set_video_refresh)(drop_picture);
    FUNCTION(core, retro_set_audio_sample)(drop_sample);
    FUNCTION(core, retro_set_audio_sample_batch)(drop_samples);
    FUNCTION(core, retro_set_input_poll)(poll_nothing);
    FUNCTION(core, retro_set_input_state)(read_input);
    const struct retro_game_info info = {words[1], game.data, game.size, NULL};
    require(FUNCTION(core, retro_load_game)(&info), "cannot load the game");
    FUNCTION(core, retro_set_controller_port_device)(0, RETRO_DEVICE_JOYPAD);

    void (*const run)(void) = FUNCTION(core, retro_run);
    const uint64_t count = number_in(words[2]);
    for (uint64_t iteration = 0; iteration < count; iteration++) {
        held = player_retropad(iteration);
        run();
    }
    buffer_clear(&game);
}
