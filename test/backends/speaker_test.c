/* What reaches the sound device. SDL's disk driver writes into a small pipe here, so the device
 * plays only as fast as the test reads, and the machine's load changes nothing. */
#include "backends/sdl/speaker.h"

#include <fcntl.h>
#include <greatest.h>
#include <signal.h>
#include <unistd.h>

enum {
    CHANNELS = 4, /* so that the pipe holds only a few milliseconds */
    STEP_FRAMES = 480,
    STEP_SAMPLES = STEP_FRAMES * CHANNELS,
    STEP_COUNT = 300,
    LEVEL = 5000,
    PIPE_SIZE = 4096
};

static const rp_audio_format format = {48000, CHANNELS, 0};

static void play_step(sound_speaker *speaker, const rp_audio_format *in_format)
{
    int16_t samples[STEP_SAMPLES];
    for (size_t i = 0; i < STEP_SAMPLES; i++)
        samples[i] = LEVEL;
    speaker_play(speaker, in_format, samples, STEP_FRAMES);
}

typedef struct sample_counts {
    size_t loud_samples;
    size_t gap_samples; /* all others, after the first loud one */
} sample_counts;

static void listen_to_step(FILE *device, sample_counts *heard)
{
    int16_t samples[STEP_SAMPLES];
    const size_t count = fread(samples, sizeof *samples, STEP_SAMPLES, device);
    for (size_t i = 0; i < count; i++) {
        if (samples[i] == LEVEL)
            heard->loud_samples++;
        else if (heard->loud_samples > 0)
            heard->gap_samples++;
    }
}

static FILE *use_disk_driver(void)
{
    int ends[2];
    char path[32];
    if (pipe(ends) != 0 || fcntl(ends[1], F_SETPIPE_SZ, PIPE_SIZE) < 0)
        return NULL;
    snprintf(path, sizeof path, "/dev/fd/%d", ends[1]);
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", path, true);
    setenv("SDL_DISKAUDIODELAY", "0", true);
    signal(SIGPIPE, SIG_IGN);
    FILE *device = fdopen(ends[0], "rb");
    if (device)
        setvbuf(device, NULL, _IONBF, 0);
    return device;
}

TEST a_tone_has_no_gaps_when_some_steps_come_late(void)
{
    FILE *device = use_disk_driver();
    ASSERT(device);
    sound_speaker speaker = {0};
    sample_counts heard = {0};
    for (int step = 0; step < STEP_COUNT && (step == 0 || speaker.device); step++) {
        const bool late = step % 10 == 9;
        if (!late)
            play_step(&speaker, &format);
        if (speaker.device)
            listen_to_step(device, &heard);
        if (late)
            play_step(&speaker, &format);
    }
    fclose(device);
    speaker_close(&speaker);
    ASSERT_EQ_FMT((size_t)0, heard.gap_samples, "%zu");
    ASSERT(heard.loud_samples > (size_t)STEP_SAMPLES * STEP_COUNT * 9 / 10);
    PASS();
}

TEST a_new_format_opens_the_device_again(void)
{
    setenv("SDL_AUDIODRIVER", "dummy", true);
    sound_speaker speaker = {0};
    play_step(&speaker, &format);
    play_step(&speaker, &(rp_audio_format){22050, 1, 0});
    const sound_speaker after = speaker;
    speaker_close(&speaker);
    ASSERT_NEQ(0, after.device);
    ASSERT_EQ(22050, after.buffer.format.rate_hz);
    ASSERT_EQ(0, SDL_WasInit(SDL_INIT_AUDIO));
    PASS();
}

TEST a_machine_without_a_sound_device_plays_on_in_silence(void)
{
    setenv("SDL_AUDIODRIVER", "none-such", true);
    sound_speaker speaker = {0};
    play_step(&speaker, &format);
    play_step(&speaker, &format);
    ASSERT_EQ(0, speaker.device);
    speaker_close(&speaker);
    PASS();
}

SUITE(speaker_output)
{
    RUN_TEST(a_tone_has_no_gaps_when_some_steps_come_late);
    RUN_TEST(a_new_format_opens_the_device_again);
    RUN_TEST(a_machine_without_a_sound_device_plays_on_in_silence);
}
