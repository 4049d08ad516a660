/* The audio buffer, between a simulated game and a simulated device whose clock is off. */
#include "backends/sdl/audio_buffer.h"

#include <greatest.h>

enum { FRAMES_PER_MS = 8, BLOCK_FRAMES = 128, WAVE_TOP = 1000, PER_MILLE = 1000 };

typedef struct simulation {
    audio_buffer buffer;
    int64_t speed_per_mille; /* of the device */
    int64_t owed;            /* thousandths of a frame that the device has yet to take */
    int64_t queued_frames, made_frames, output_frames;
    int gaps;
    int largest_jump;
    int16_t last_sample;
} simulation;

static void receive(void *user, const int16_t *samples, size_t frames)
{
    simulation *self = user;
    for (size_t i = 0; i < frames; i++) {
        if (abs(samples[i] - self->last_sample) > self->largest_jump)
            self->largest_jump = abs(samples[i] - self->last_sample);
        self->last_sample = samples[i];
    }
    self->queued_frames += (int64_t)frames;
    self->output_frames += (int64_t)frames;
}

static void begin(simulation *self, int64_t speed_per_mille)
{
    *self = (simulation){.speed_per_mille = speed_per_mille};
    audio_buffer_init(&self->buffer, &(rp_audio_format){FRAMES_PER_MS * 1000, 1, 0}, receive, self);
}

/* The game makes a triangle wave, which changes by 1 from each sample to the next. */
static void render(simulation *self, int duration_ms)
{
    for (int ms = 0; ms < duration_ms; ms++) {
        int16_t samples[FRAMES_PER_MS];
        for (int i = 0; i < FRAMES_PER_MS; i++)
            samples[i] =
                (int16_t)(WAVE_TOP - llabs(self->made_frames++ % (2 * WAVE_TOP) - WAVE_TOP));
        audio_buffer_feed(&self->buffer, (size_t)self->queued_frames, samples, FRAMES_PER_MS);
    }
}

static void pass_time(simulation *self, int duration_ms)
{
    self->owed += duration_ms * FRAMES_PER_MS * self->speed_per_mille;
    for (; self->owed >= BLOCK_FRAMES * PER_MILLE; self->owed -= BLOCK_FRAMES * PER_MILLE) {
        self->gaps += self->queued_frames < BLOCK_FRAMES;
        self->queued_frames -=
            self->queued_frames < BLOCK_FRAMES ? self->queued_frames : BLOCK_FRAMES;
    }
}

static void play(simulation *self, int frames, int delay_ms, int lag_ms)
{
    for (int frame = 0; frame < frames; frame++) {
        render(self, delay_ms);
        pass_time(self, delay_ms + lag_ms);
        render(self, lag_ms);
    }
}

TEST sound_is_unchanged_while_the_clocks_agree(void)
{
    simulation self;
    begin(&self, PER_MILLE);
    play(&self, 1000, 10, 0);
    ASSERT_EQ(0, self.gaps);
    ASSERT_EQ(1, self.largest_jump);
    ASSERT_EQ(self.made_frames + AUDIO_BUFFER_TARGET_MS * FRAMES_PER_MS, self.output_frames);
    PASS();
}

TEST five_minutes_of_drift_bring_no_gap_jump_or_lateness(int speed_per_mille)
{
    simulation self;
    begin(&self, speed_per_mille);
    play(&self, 30000, 10, 0);
    ASSERT_EQ_FMT(0, self.gaps, "%d");
    ASSERT(self.largest_jump <= 2);
    ASSERT(self.queued_frames < 2 * AUDIO_BUFFER_TARGET_MS * FRAMES_PER_MS);
    PASS();
}

TEST long_delays_and_slow_frames_are_heard_whole(void)
{
    simulation self;
    begin(&self, PER_MILLE);
    play(&self, 5, 3000, 0);
    play(&self, 500, 0, 35);
    ASSERT_EQ_FMT(0, self.gaps, "%d");
    ASSERT(self.largest_jump <= 2);
    PASS();
}

TEST the_sound_is_soon_on_time_after_a_stall(void)
{
    simulation self;
    begin(&self, PER_MILLE);
    play(&self, 100, 10, 0);
    play(&self, 1, 0, 250);
    self.gaps = 0;
    play(&self, 150, 10, 0);
    ASSERT_EQ_FMT(0, self.gaps, "%d");
    ASSERT(self.queued_frames < 2 * AUDIO_BUFFER_TARGET_MS * FRAMES_PER_MS);
    PASS();
}

TEST the_queue_of_a_stopped_device_stops_growing(void)
{
    simulation self;
    begin(&self, 0);
    play(&self, 20, 1000, 0);
    const int64_t queued_frames = self.queued_frames;
    play(&self, 20, 1000, 0);
    ASSERT_EQ(queued_frames, self.queued_frames);
    PASS();
}

SUITE(audio_buffer_level)
{
    RUN_TEST(sound_is_unchanged_while_the_clocks_agree);
    RUN_TEST1(five_minutes_of_drift_bring_no_gap_jump_or_lateness, 995);
    RUN_TEST1(five_minutes_of_drift_bring_no_gap_jump_or_lateness, 1005);
    RUN_TEST(long_delays_and_slow_frames_are_heard_whole);
    RUN_TEST(the_sound_is_soon_on_time_after_a_stall);
    RUN_TEST(the_queue_of_a_stopped_device_stops_growing);
}
