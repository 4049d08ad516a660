/* One frame of the test core: input, faults, picture and sound. */
#include "test/engines/libretro/machine.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum {
    WIDTH = 64,
    HEIGHT = 48,
    GROWN_WIDTH = 83,
    GROWN_HEIGHT = 60,
    BAR_WIDTH = 8,
    SOUND_FRAMES = 1200,
    PAD_BUTTONS = 16,
    STALL_US = 100000,
    US_PER_MS = 1000
};

static const struct {
    size_t size;
    uint32_t red, green, blue, unused;
} formats[] = {
    [RETRO_PIXEL_FORMAT_0RGB1555] = {2, 0x7c00, 0x03e0, 0x001f, 0x8000},
    [RETRO_PIXEL_FORMAT_XRGB8888] = {4, 0xff0000, 0x00ff00, 0x0000ff, 0xff000000},
    [RETRO_PIXEL_FORMAT_RGB565] = {2, 0xf800, 0x07e0, 0x001f, 0},
};

static uint8_t *const ram = test_machine.saved.ram;

static bool is_now(const char *name)
{
    return switch_value(name, -1) == test_machine.saved.frame;
}

struct retro_system_av_info machine_av_info(unsigned frames_per_second)
{
    const float ratio = (float)switch_value("aspect", 0) / 100;
    return (struct retro_system_av_info){{WIDTH, HEIGHT, GROWN_WIDTH, GROWN_HEIGHT, ratio},
                                         {frames_per_second, SOUND_FRAMES * frames_per_second}};
}

enum retro_pixel_format machine_pixel_format(void)
{
    return (enum retro_pixel_format)switch_value("format", RETRO_PIXEL_FORMAT_XRGB8888);
}

void machine_take_key(bool down, unsigned key, uint32_t character, uint16_t modifiers)
{
    ram[RAM_KEY_EVENTS]++;
    if (!down)
        return;
    ram[RAM_KEY] = (uint8_t)key;
    ram[RAM_CHARACTER] = (uint8_t)character;
    ram[RAM_MODIFIERS] = (uint8_t)modifiers;
}

void machine_take_frame_time(retro_usec_t elapsed_us)
{
    ram[RAM_FRAME_TIME_MS] = (uint8_t)(elapsed_us / US_PER_MS);
}

static uint16_t ask(unsigned device, unsigned index, unsigned id)
{
    return (uint16_t)test_machine.input(0, device, index, id);
}

static unsigned ask_bits(unsigned port, unsigned device, unsigned first_id, unsigned last_id)
{
    unsigned bits = 0;
    for (unsigned id = first_id; id <= last_id; id++)
        bits |= (unsigned)test_machine.input(port, device, 0, id) << (id - first_id);
    return bits;
}

static void read_pad(unsigned port, uint8_t bytes[2])
{
    const unsigned bits = is_on("bitmask")
                              ? (uint16_t)test_machine.input(port, RETRO_DEVICE_JOYPAD, 0,
                                                             RETRO_DEVICE_ID_JOYPAD_MASK)
                              : ask_bits(port, RETRO_DEVICE_JOYPAD, 0, PAD_BUTTONS - 1);
    bytes[0] = (uint8_t)bits;
    bytes[1] = (uint8_t)(bits >> 8);
}

static void read_input(void)
{
    test_machine.poll();
    read_pad(0, &ram[RAM_PAD_1]);
    read_pad(1, &ram[RAM_PAD_2]);
    ram[RAM_STICK] = (uint8_t)(ask(RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_RIGHT,
                                   RETRO_DEVICE_ID_ANALOG_Y) >>
                               8);
    ram[RAM_MOUSE_X] += (uint8_t)ask(RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_X);
    ram[RAM_MOUSE_Y] += (uint8_t)ask(RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_Y);
    ram[RAM_MOUSE_BUTTONS] = (uint8_t)ask_bits(0, RETRO_DEVICE_MOUSE, RETRO_DEVICE_ID_MOUSE_LEFT,
                                               RETRO_DEVICE_ID_MOUSE_MIDDLE);
    ram[RAM_POINTER_X] = (uint8_t)(ask(RETRO_DEVICE_POINTER, 0, RETRO_DEVICE_ID_POINTER_X) >> 8);
    ram[RAM_SPACE_BAR] = (uint8_t)ask(RETRO_DEVICE_KEYBOARD, 0, RETROK_SPACE);

    struct retro_variable colour = {.key = "test_colour"};
    if (test_machine.environment(RETRO_ENVIRONMENT_GET_VARIABLE, &colour))
        ram[RAM_OPTION] = (uint8_t)colour.value[0];
    if (ram[RAM_PAD_1] & 1 << RETRO_DEVICE_ID_JOYPAD_START)
        test_machine.battery[0]++;
    ram[RAM_BATTERY] = test_machine.battery[0];
}

/* The bytes are the mouse's, since release 1's recording fixes the size of RAM. */
static void read_gun(void)
{
    uint64_t devices = 0;
    test_machine.environment(RETRO_ENVIRONMENT_GET_INPUT_DEVICE_CAPABILITIES, &devices);
    const unsigned gun = RETRO_DEVICE_LIGHTGUN;
    ram[RAM_MOUSE_X] = (uint8_t)(ask(gun, 0, RETRO_DEVICE_ID_LIGHTGUN_SCREEN_X) >> 8);
    ram[RAM_MOUSE_Y] = (uint8_t)(ask(gun, 0, RETRO_DEVICE_ID_LIGHTGUN_SCREEN_Y) >> 8);
    ram[RAM_MOUSE_BUTTONS] = (uint8_t)ask_bits(0, gun, RETRO_DEVICE_ID_LIGHTGUN_TRIGGER,
                                               RETRO_DEVICE_ID_LIGHTGUN_DPAD_UP);
    ram[RAM_POINTER_X] = (uint8_t)ask_bits(0, gun, RETRO_DEVICE_ID_LIGHTGUN_IS_OFFSCREEN,
                                           RETRO_DEVICE_ID_LIGHTGUN_RELOAD);
    ram[RAM_SPACE_BAR] = devices >> gun & 1;
}

static void read_the_world(void)
{
    struct retro_perf_callback perf;
    if (test_machine.environment(RETRO_ENVIRONMENT_GET_PERF_INTERFACE, &perf))
        ram[RAM_PERF_MS] = (uint8_t)(perf.get_time_usec() / US_PER_MS);

    const time_t now = time(NULL);
    struct timeval day;
    struct timespec steady;
    gettimeofday(&day, NULL);
    clock_gettime(CLOCK_MONOTONIC, &steady);
    ram[RAM_CLOCKS] = (uint8_t)(now + day.tv_usec + steady.tv_nsec + clock());
    ram[RAM_STEADY_BEHIND] = (uint8_t)(now - steady.tv_sec);
    ram[RAM_HOUR] = (uint8_t)localtime(&now)->tm_hour;
    ram[RAM_RANDOM] = (uint8_t)rand(); // NOLINT(cert-msc30-c,cert-msc50-cpp): as real cores do
}

/* Bars of black, red, green, yellow, blue, magenta, cyan and white, which scroll to the left. */
static uint32_t colour_at(unsigned x, unsigned scroll)
{
    const enum retro_pixel_format format = machine_pixel_format();
    const unsigned bar = (x + scroll) / BAR_WIDTH;
    return (bar & 1 ? formats[format].red : 0) | (bar & 2 ? formats[format].green : 0) |
           (bar & 4 ? formats[format].blue : 0);
}

static void put_pixel(uint8_t *place, size_t size, uint32_t colour)
{
    const uint16_t narrow = (uint16_t)colour;
    memcpy(place, size == sizeof narrow ? (const void *)&narrow : &colour, size);
}

/* The pixels are spoilt and freed once the host has seen them. */
static void show_picture(unsigned width, unsigned height, unsigned scroll)
{
    const size_t size = formats[machine_pixel_format()].size;
    const size_t padding = (size_t)switch_value("padding", 0);
    const size_t pitch = (width + padding) * size;
    const uint32_t garbage = padding ? formats[machine_pixel_format()].unused : 0;
    uint8_t *volatile pixels = malloc(pitch * height);
    if (!pixels)
        return;
    memset(pixels, getpid(), pitch * height);
    for (unsigned x = 0; x < width; x++)
        put_pixel(pixels + x * size, size, colour_at(x, scroll) | garbage);
    for (size_t y = 1; y < height; y++)
        memcpy(pixels + y * pitch, pixels, width * size);
    if (is_now("pixel"))
        put_pixel(pixels + (height - 1) * pitch + (width - 1) * size, size,
                  colour_at(width - 1, scroll) ^ 1);
    test_machine.video(pixels, width, height, pitch);
    memset(pixels, getpid(), pitch * height);
    free(pixels);
}

static void draw(void)
{
    const uint32_t frame = test_machine.saved.frame;
    const uint32_t repeats = (uint32_t)switch_value("repeat", 1);
    const bool grown = frame >= switch_value("resize", INT32_MAX);
    const unsigned width = grown ? GROWN_WIDTH : WIDTH;
    const unsigned height = grown ? GROWN_HEIGHT : HEIGHT;
    if (switch_value("opengl", 0) == 2)
        test_machine.video(RETRO_HW_FRAME_BUFFER_VALID, width, height,
                           0); // NOLINT: a magic pointer
    else if (is_on("dupe") && frame % repeats != 0)
        test_machine.video(NULL, width, height, 0);
    else
        show_picture(width, height, frame / repeats + ram[RAM_PAD_1]);
}

static void make_sound(void)
{
    int16_t samples[SOUND_FRAMES][2];
    for (uint32_t i = 0; i < SOUND_FRAMES; i++) {
        samples[i][0] = (int16_t)(i + test_machine.saved.frame % SOUND_FRAMES);
        samples[i][1] = (int16_t)(ram[RAM_PAD_1] - samples[i][0]);
    }
    if (is_now("sample"))
        samples[SOUND_FRAMES - 1][1] ^= 1;
    if (!is_on("single")) {
        test_machine.samples(&samples[0][0], SOUND_FRAMES);
        return;
    }
    for (size_t i = 0; i < SOUND_FRAMES; i++)
        test_machine.sample(samples[i][0], samples[i][1]);
}

static void misbehave(void)
{
    const long blip = switch_value("blip", -1);
    if (is_now("ram") || is_now("blip") || (blip >= 0 && blip + 1 == test_machine.saved.frame))
        ram[RAM_FAULT] ^= 1;
    if (is_now("shutdown"))
        test_machine.environment(RETRO_ENVIRONMENT_SHUTDOWN, NULL);
    if (is_now("crash"))
        raise(SIGSEGV);
    if (is_now("stall"))
        usleep(STALL_US);
    while (is_now("hang"))
        pause();
}

void machine_run(void)
{
    struct retro_system_av_info slower = machine_av_info(FRAMES_PER_SECOND / 2);
    if (is_now("retime"))
        test_machine.environment(RETRO_ENVIRONMENT_SET_SYSTEM_AV_INFO, &slower);
    if (is_now("widen"))
        test_machine.environment(RETRO_ENVIRONMENT_SET_GEOMETRY,
                                 &(struct retro_game_geometry){WIDTH, HEIGHT, .aspect_ratio = 2});
    ram[RAM_FRAME] = (uint8_t)test_machine.saved.frame;
    read_input();
    if (is_on("gun"))
        read_gun();
    if (is_on("worldly"))
        read_the_world();
    misbehave();
    draw();
    make_sound();
    test_machine.saved.frame++;
}
