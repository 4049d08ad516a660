/* A libretro core for tests. It needs no game, copies all that it is given into RAM (see `enum
 * ram_address` in machine.h), and its picture and sound follow the frame number and the first pad.
 * `make check` builds it as $BUILD_DIR/test/engines/libretro/.libs/test_libretro.so.
 *
 * Switches are words in the environment variable TEST_CORE, as in TEST_CORE='pixel=30 format=2'.
 * A file LIBRARY.switches beside a copy of the library takes its place, and so makes another build.
 *
 * Faults, at frame N from 0:
 *   pixel=N      one pixel differs, in that frame only
 *   sample=N     one sample differs, in that frame only
 *   blip=N       ram[0] differs, in that frame only
 *   ram=N        ram[0] differs from then on
 *   shutdown=N   asks the host to quit
 *   crash=N      raises SIGSEGV
 *   hang=N       never returns
 *   stall=N      takes a tenth of a second
 *
 * At power-on:
 *   lives=N      ram[29] is N
 *   noisy        ram[30] and ram[31] come from the system's entropy
 *   counted=N    they hold the low byte of the process ID, and N
 *   seeded       ram[30] comes from rand(), and ram[31] from time()
 *   pointer      the serialized state holds an address
 *   register=N   the serialized state holds N outside RAM, which is added to ram[0] after frame 3
 *
 * Other behaviour:
 *   format=N     0 0RGB1555, 1 XRGB8888 (the default), 2 RGB565
 *   padding=N    N pixels of garbage after each row, and garbage in the unused bits
 *   resize=N     the picture grows from 64x48 to 83x60 at frame N
 *   aspect=N     its aspect ratio is N hundredths
 *   widen=N      its aspect ratio becomes 2 at frame N
 *   retime=N     goes from 50 to 25 frames a second at frame N
 *   repeat=N     N frames in a row have the same picture
 *   dupe         passes NULL for a repeated picture
 *   single       hands over sound one sample at a time
 *   bitmask      reads a pad in one call
 *   gun          reads the light gun in place of the mouse and the pointer
 *   options=N    declares test_colour (red, green or blue; green by default) in the way of version
 * N states=N     the version of its serialized state; it rejects others, and cannot serialize at 0
 *   restless     serializing changes ram[0]
 *   quirks=N     declares these serialization quirks, and has the host's answer in ram[29]
 *   ready=N      until it has run N frames, it cannot serialize, and crashes if given a state
 *   fragile      serializing crashes
 *   map          offers RAM through a memory map only
 *   game         needs a game, and rejects one that starts with '!'
 *   path         reads the game from its path
 *   cue          and then reads track.dat from beside it
 *   takes-zip    lists zip among its extensions
 *   no-unpacking forbids the host to unpack an archive
 *   opengl=N     asks for OpenGL; without it, 1 does not start, 2 goes on as if it had it, and
 *                3 draws in software
 *   chatty       prints to standard output at every opportunity
 *   worldly      copies clocks, rand(), fresh heap memory and the file bios.bin into RAM */
#include "test/engines/libretro/machine.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { LARGE_ALLOCATION = 50000, REGISTER_FRAME = 3 };

machine test_machine;

/* It follows the serialized state only where a switch uses it, since release 1's lacks it. */
static struct {
    const void *pointer;
    uint64_t value;
} extra;

static size_t extra_size(void)
{
    return is_on("pointer") || is_on("register") ? sizeof extra : 0;
}

static void chatter(const char *place)
{
    if (!is_on("chatty"))
        return;
    printf("chatter in %s\n", place);
    dprintf(STDOUT_FILENO, "raw chatter in %s\n", place);
}

static int first_byte_of(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return 0;
    const int byte = fgetc(file);
    fclose(file);
    return byte;
}

static void read_switches(void)
{
    const char *library = "";
    char path[PATH_MAX];
    char *words = test_machine.switches;
    test_machine.environment(RETRO_ENVIRONMENT_GET_LIBRETRO_PATH, (void *)&library);
    snprintf(path, sizeof path, "%s.switches", library);
    FILE *file = fopen(path, "r");
    const char *variable = getenv("TEST_CORE");
    if (file) {
        words[fread(words, 1, sizeof test_machine.switches - 1, file)] = '\0';
        fclose(file);
    } else if (variable) {
        snprintf(words, sizeof test_machine.switches, "%s", variable);
    }
}

long switch_value(const char *name, long fallback)
{
    static const char spaces[] = " \n";
    for (const char *word = test_machine.switches; *word; word += strcspn(word, spaces)) {
        word += strspn(word, spaces);
        const size_t length = strcspn(word, " \n=");
        if (length == strlen(name) && strncmp(word, name, length) == 0)
            return word[length] == '=' ? strtol(word + length + 1, NULL, 0) : 1;
    }
    return fallback;
}

static void declare_options(void)
{
    struct retro_variable v0[] = {{"test_colour", "Colour; green|red|blue"}, {0}};
    struct retro_core_option_definition v1[] = {
        {"test_colour", .values = {{.value = "red"}, {.value = "green"}, {.value = "blue"}},
         .default_value = "green"},
        {0},
    };
    struct retro_core_option_v2_definition v2[] = {
        {"test_colour", .values = {{.value = "red"}, {.value = "green"}, {.value = "blue"}},
         .default_value = "green"},
        {0},
    };
    const long version = switch_value("options", 2);
    if (version == 0)
        test_machine.environment(RETRO_ENVIRONMENT_SET_VARIABLES, v0);
    else if (version == 1)
        test_machine.environment(RETRO_ENVIRONMENT_SET_CORE_OPTIONS, v1);
    else
        test_machine.environment(RETRO_ENVIRONMENT_SET_CORE_OPTIONS_V2,
                                 &(struct retro_core_options_v2){.definitions = v2});
}

void retro_set_environment(retro_environment_t environment)
{
    test_machine = (machine){.environment = environment};
    read_switches();
    declare_options();
    environment(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &(bool){!is_on("game")});
}

void retro_set_video_refresh(retro_video_refresh_t function)
{
    test_machine.video = function;
}

void retro_set_audio_sample(retro_audio_sample_t function)
{
    test_machine.sample = function;
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t function)
{
    test_machine.samples = function;
}

void retro_set_input_poll(retro_input_poll_t function)
{
    test_machine.poll = function;
}

void retro_set_input_state(retro_input_state_t function)
{
    test_machine.input = function;
}

unsigned retro_api_version(void)
{
    return RETRO_API_VERSION;
}

void retro_init(void)
{
    chatter("init");
}

void retro_deinit(void)
{
    chatter("deinit");
}

void retro_get_system_info(struct retro_system_info *info)
{
    *info = (struct retro_system_info){"Test", "1", is_on("takes-zip") ? "bin|zip" : "bin",
                                       is_on("path"), is_on("no-unpacking")};
}

void retro_get_system_av_info(struct retro_system_av_info *info)
{
    *info = machine_av_info(FRAMES_PER_SECOND);
}

void retro_set_controller_port_device(unsigned port, unsigned device)
{
    test_machine.saved.ram[port == 0 ? RAM_DEVICE_1 : RAM_DEVICE_2] = (uint8_t)device;
}

static void look_around(void)
{
    const char *folder = "";
    char path[PATH_MAX];
    test_machine.environment(RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY, (void *)&folder);
    snprintf(path, sizeof path, "%s/bios.bin", folder);
    test_machine.saved.ram[RAM_FIRMWARE] = (uint8_t)first_byte_of(path);

    uint8_t *volatile fresh = malloc(LARGE_ALLOCATION);
    if (fresh)
        memcpy(&test_machine.saved.ram[RAM_HEAP], fresh + LARGE_ALLOCATION / 2, 1);
    free(fresh);
}

static void power_on(void)
{
    uint8_t *ram = test_machine.saved.ram;
    ram[RAM_LIVES] = (uint8_t)switch_value("lives", 0);
    if (is_on("noisy") && getentropy(&ram[RAM_NOISE], 2) != 0)
        abort();
    if (is_on("counted")) {
        ram[RAM_NOISE] = (uint8_t)getpid();
        ram[RAM_NOISE + 1] = (uint8_t)switch_value("counted", 0);
    }
    if (is_on("seeded")) {
        ram[RAM_NOISE] = (uint8_t)rand(); // NOLINT: the host replaces this generator
        ram[RAM_NOISE + 1] = (uint8_t)time(NULL);
    }
    extra.pointer = is_on("pointer") ? &test_machine : NULL;
    extra.value = (uint64_t)switch_value("register", 0);
}

static void introduce_oneself(void)
{
    const retro_environment_t environment = test_machine.environment;
    enum retro_pixel_format format = machine_pixel_format();
    if (format != RETRO_PIXEL_FORMAT_0RGB1555)
        environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format);
    environment(RETRO_ENVIRONMENT_SET_KEYBOARD_CALLBACK,
                &(struct retro_keyboard_callback){machine_take_key});
    environment(RETRO_ENVIRONMENT_SET_FRAME_TIME_CALLBACK,
                &(struct retro_frame_time_callback){machine_take_frame_time, 0});

    const struct retro_memory_descriptor areas[] = {
        {RETRO_MEMDESC_SAVE_RAM, test_machine.battery, .len = sizeof test_machine.battery},
        {RETRO_MEMDESC_SYSTEM_RAM, test_machine.saved.ram, .len = RAM_SIZE},
    };
    uint64_t quirks = (uint64_t)switch_value("quirks", 0);
    if (quirks && environment(RETRO_ENVIRONMENT_SET_SERIALIZATION_QUIRKS, &quirks))
        test_machine.saved.ram[RAM_LIVES] = (uint8_t)quirks;
    if (is_on("map"))
        environment(RETRO_ENVIRONMENT_SET_MEMORY_MAPS, &(struct retro_memory_map){areas, 2});
}

static uint8_t read_game(const char *path)
{
    char track[PATH_MAX];
    snprintf(track, sizeof track, "%.*strack.dat", (int)(basename(path) - path), path);
    return (uint8_t)first_byte_of(is_on("cue") ? track : path);
}

bool retro_load_game(const struct retro_game_info *game)
{
    uint8_t *ram = test_machine.saved.ram;
    struct retro_hw_render_callback opengl = {.context_type = RETRO_HW_CONTEXT_OPENGL};
    chatter("load_game");
    if (is_on("opengl") && !test_machine.environment(RETRO_ENVIRONMENT_SET_HW_RENDER, &opengl) &&
        switch_value("opengl", 0) == 1)
        return false;

    if (game && is_on("path"))
        ram[RAM_GAME] = read_game(game->path);
    else if (game && game->size > 0)
        ram[RAM_GAME] = *(const uint8_t *)game->data;
    if (ram[RAM_GAME] == '!') {
        test_machine.environment(RETRO_ENVIRONMENT_SET_MESSAGE,
                                 &(struct retro_message){.msg = "too loud"});
        return false;
    }
    if (is_on("worldly"))
        look_around();
    power_on();
    introduce_oneself();
    return true;
}

void retro_unload_game(void)
{
    chatter("unload_game");
}

void retro_run(void)
{
    chatter("run");
    test_machine.frames_run++;
    machine_run();
    if (test_machine.saved.ram[RAM_FRAME] == REGISTER_FRAME)
        test_machine.saved.ram[RAM_FAULT] += (uint8_t)extra.value;
}

size_t retro_serialize_size(void)
{
    return switch_value("states", 1) ? sizeof test_machine.saved + extra_size() : 0;
}

static bool is_ready(void)
{
    return test_machine.frames_run >= switch_value("ready", 0);
}

bool retro_serialize(void *data, size_t size)
{
    chatter("serialize");
    if (is_on("fragile"))
        raise(SIGSEGV);
    if (!is_ready() || size < sizeof test_machine.saved + extra_size())
        return false;
    test_machine.saved.version = (uint32_t)switch_value("states", 1);
    memcpy(data, &test_machine.saved, sizeof test_machine.saved);
    memcpy((uint8_t *)data + sizeof test_machine.saved, &extra, extra_size());
    test_machine.saved.ram[RAM_FAULT] += is_on("restless");
    return true;
}

/* Like many cores, it does harm before it finds out that the state is not for it. */
bool retro_unserialize(const void *data, size_t size)
{
    chatter("unserialize");
    if (!is_ready())
        raise(SIGSEGV);
    if (size != retro_serialize_size())
        return false;
    memcpy(&test_machine.saved, data, sizeof test_machine.saved);
    memcpy(&extra, (const uint8_t *)data + sizeof test_machine.saved, extra_size());
    if (test_machine.saved.version == switch_value("states", 1))
        return true;
    test_machine.saved.ram[RAM_FAULT] = UINT8_MAX;
    return false;
}

void *retro_get_memory_data(unsigned id)
{
    if (id == RETRO_MEMORY_SAVE_RAM)
        return test_machine.battery;
    return id == RETRO_MEMORY_SYSTEM_RAM && !is_on("map") ? test_machine.saved.ram : NULL;
}

size_t retro_get_memory_size(unsigned id)
{
    if (!retro_get_memory_data(id))
        return 0;
    return id == RETRO_MEMORY_SAVE_RAM ? sizeof test_machine.battery : RAM_SIZE;
}
