/* The machine inside the test core. */
#ifndef TEST_ENGINES_LIBRETRO_MACHINE_H
#define TEST_ENGINES_LIBRETRO_MACHINE_H

#include <libretro-common/libretro.h>

enum { FRAMES_PER_SECOND = 50, BATTERY_SIZE = 4, SWITCHES_SIZE = 256 };

/* Wider values keep their lowest byte, unless it says otherwise. */
enum ram_address {
    RAM_FAULT = 0,
    RAM_FRAME = 1,
    RAM_PAD_1 = 2, /* two bytes: B Y Select Start Up Down Left Right, A X L R L2 R2 L3 R3 */
    RAM_PAD_2 = 4,
    RAM_STICK = 6,   /* the high byte of the first pad's right stick, downwards */
    RAM_MOUSE_X = 7, /* sums of motion */
    RAM_MOUSE_Y = 8,
    RAM_MOUSE_BUTTONS = 9, /* left, right, wheel up, wheel down, middle */
    RAM_POINTER_X = 10,    /* the high byte */
    RAM_SPACE_BAR = 11,
    RAM_KEY_EVENTS = 12, /* how many, and what the last press was */
    RAM_KEY = 13,
    RAM_CHARACTER = 14,
    RAM_MODIFIERS = 15,
    RAM_OPTION = 16,  /* the first letter of test_colour */
    RAM_GAME = 17,    /* the game's first byte */
    RAM_BATTERY = 18, /* the first byte of save RAM, which counts the frames with Start down */
    RAM_DEVICE_1 = 19,
    RAM_DEVICE_2 = 20,
    RAM_FRAME_TIME_MS = 21,
    RAM_FIRMWARE = 22, /* this and the next six only where `worldly` */
    RAM_HEAP = 23,
    RAM_PERF_MS = 24,
    RAM_CLOCKS = 25, /* a mix of the C library's */
    RAM_HOUR = 26,
    RAM_RANDOM = 27,
    RAM_STEADY_BEHIND = 28, /* the seconds from the monotonic clock to the date */
    RAM_LIVES = 29,         /* this and the next, of two bytes, are set at power-on */
    RAM_NOISE = 30,
    RAM_SIZE = 32
};

typedef struct machine {
    retro_environment_t environment;
    retro_video_refresh_t video;
    retro_audio_sample_t sample;
    retro_audio_sample_batch_t samples;
    retro_input_poll_t poll;
    retro_input_state_t input;

    char switches[SWITCHES_SIZE];
    long frames_run; /* whatever state was loaded */
    uint8_t battery[BATTERY_SIZE];
    struct {
        uint32_t version;
        uint32_t frame;
        uint8_t ram[RAM_SIZE];
    } saved;
} machine;

extern machine test_machine;

/* The number after a switch; 1 where it stands alone. */
long switch_value(const char *name, long fallback);

static inline bool is_on(const char *name)
{
    return switch_value(name, 0) != 0;
}

struct retro_system_av_info machine_av_info(unsigned frames_per_second);
enum retro_pixel_format machine_pixel_format(void);
void machine_take_key(bool down, unsigned key, uint32_t character, uint16_t modifiers);
void machine_take_frame_time(retro_usec_t elapsed_us);
void machine_run(void);

#endif
