/* Clocks, timers and the sound device. */
#include "test/backends/sdl2/twice.h"

#include "backends/layer/samples.h"

static Uint32 slow_down(Uint32 interval_ms, void *user)
{
    (void)user;
    see("%u", rp_SDL_GetTicks());
    return interval_ms + 1;
}

static void timed_game(void)
{
    const SDL_TimerID timer = rp_SDL_AddTimer(2, slow_down, NULL);
    rp_SDL_Delay(10);
    see("%d", rp_SDL_RemoveTimer(timer));
    rp_SDL_Delay(10);
    see("%d", rp_SDL_RemoveTimer(timer));
    see("%d", (int)(1000 * rp_SDL_GetPerformanceCounter() / rp_SDL_GetPerformanceFrequency()));
}

TEST timers_fire_inside_delays_at_the_interval_that_they_return(void)
{
    return sees_twice(timed_game, "2 5 9 1 0 20");
}

static Uint8 level;

static void make_sound(void *user, Uint8 *stream, int size)
{
    (void)user;
    see("%d", size);
    stream[0] = level;
}

static void game_with_callback(void)
{
    SDL_AudioSpec spec = {8000, AUDIO_U8, 2, .samples = 80, .callback = make_sound};
    rp_SDL_OpenAudio(&spec, NULL);
    rp_SDL_Delay(10);
    see("%d", spec.silence);
    rp_SDL_PauseAudio(0);
    rp_SDL_Delay(20);
    rp_SDL_CloseAudio();
    rp_SDL_Delay(10);
}

TEST the_callback_runs_only_while_the_device_plays_and_its_sound_is_checked(void)
{
    level = 1;
    CHECK_CALL(sees_twice(game_with_callback, "128 160 160"));
    level = 2;
    ASSERT_EQ_FMT(RP_FAILED, run_game(game_with_callback, "fast_playback"), "%d");
    PASS();
}

static void game_with_queue(void)
{
    const float sound[200] = {[150] = (float)level / 10};
    const SDL_AudioDeviceID device = rp_SDL_OpenAudioDevice(
        NULL, 0, &(SDL_AudioSpec){8000, AUDIO_F32SYS, 1, .samples = 80}, NULL, 0);
    rp_SDL_QueueAudio(device, sound, sizeof sound);
    rp_SDL_PauseAudioDevice(device, 0);
    rp_SDL_Delay(10);
    see("%u", rp_SDL_GetQueuedAudioSize(device));
    while (rp_SDL_GetQueuedAudioSize(device) > 0)
        continue;
    see("%u", rp_SDL_GetTicks()); /* the last block goes at 21 ms, and this read is one more spin */
}

TEST queued_sound_drains_with_the_clock_and_is_checked(void)
{
    level = 1;
    CHECK_CALL(sees_twice(game_with_queue, "480 22"));
    level = 2;
    ASSERT_EQ_FMT(RP_FAILED, run_game(game_with_queue, "fast_playback"), "%d");
    PASS();
}

TEST every_sample_format_comes_to_sixteen_bits(void)
{
    static const struct {
        SDL_AudioFormat format;
        Uint8 bytes[4];
        int16_t expected;
    } cases[] = {
        {AUDIO_U8, {0x80}, 0},
        {AUDIO_S8, {0x80}, INT16_MIN},
        {AUDIO_S16LSB, {0x34, 0x12}, 0x1234},
        {AUDIO_S16MSB, {0x12, 0x34}, 0x1234},
        {AUDIO_U16LSB, {0xff, 0xff}, INT16_MAX},
        {AUDIO_S32MSB, {0xff, 0xfe, 1, 2}, -2},
        {AUDIO_F32MSB, {0xbf}, -16384},             /* -0.5 */
        {AUDIO_F32LSB, {0, 0, 0, 0x40}, INT16_MAX}, /* 2 */
        {AUDIO_F32MSB, {0x7f, 0xc0}, 0},            /* not a number */
    };
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        int16_t sample;
        samples_convert(cases[i].format, cases[i].bytes, &sample, 1);
        ASSERT_EQ_FMT(cases[i].expected, sample, "%d");
    }
    PASS();
}

SUITE(sdl_time_and_sound)
{
    RUN_TEST(timers_fire_inside_delays_at_the_interval_that_they_return);
    RUN_TEST(the_callback_runs_only_while_the_device_plays_and_its_sound_is_checked);
    RUN_TEST(queued_sound_drains_with_the_clock_and_is_checked);
    RUN_TEST(every_sample_format_comes_to_sixteen_bits);
}
