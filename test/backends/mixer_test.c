/* Adding up sound devices of different formats. */
#include "backends/sound/mixer.h"

#include <greatest.h>

typedef struct ramp {
    sound_source source;
    int16_t next, step;
} ramp;

static void fill_ramp(void *user, int16_t *samples)
{
    ramp *self = user;
    const rp_audio_format *format = &self->source.format;
    for (uint32_t i = 0; i < format->block_frames * format->channels; i++) {
        samples[i] = self->next;
        self->next = (int16_t)(self->next + self->step);
    }
}

/* The first block of the two together. */
static void mix(ramp first, ramp second, int16_t out[8])
{
    sound_mixer mixer = {0};
    ramp *both[] = {&first, &second};
    for (size_t i = 0; i < 2; i++) {
        both[i]->source.fill = fill_ramp;
        both[i]->source.user = both[i];
        mixer_add(&mixer, &both[i]->source);
    }
    mixer_fill(&mixer, out);
    mixer_remove(&mixer, &first.source);
    mixer_remove(&mixer, &second.source);
}

static ramp ramp_of(uint32_t rate_hz, uint32_t channels, uint32_t frames, int16_t from,
                    int16_t step)
{
    return (ramp){{.format = {rate_hz, channels, frames}}, from, step};
}

TEST a_slower_mono_device_is_held_and_heard_on_both_sides(void)
{
    int16_t out[8] = {0};
    mix(ramp_of(4000, 1, 3, 100, 100), ramp_of(8000, 2, 4, 1, 1), out);
    ASSERT_MEM_EQ(((int16_t[]){1, 2, 103, 104, 105, 106, 207, 208}), out, sizeof out);
    PASS();
}

TEST every_sample_of_a_faster_device_has_a_part(void)
{
    int16_t out[8] = {0};
    mix(ramp_of(8000, 2, 4, 0, 0), ramp_of(16000, 1, 3, 10, 10), out);
    ASSERT_MEM_EQ(((int16_t[]){15, 15, 35, 35, 55, 55, 75, 75}), out, sizeof out);
    PASS();
}

TEST a_sum_that_is_too_loud_is_clipped(void)
{
    int16_t out[8] = {0};
    mix(ramp_of(8000, 1, 2, 30000, 5536), ramp_of(8000, 1, 2, 30000, 5536), out);
    ASSERT_EQ(INT16_MAX, out[0]);
    ASSERT_EQ(INT16_MIN, out[1]);
    PASS();
}

SUITE(sound_mixing)
{
    RUN_TEST(a_slower_mono_device_is_held_and_heard_on_both_sides);
    RUN_TEST(every_sample_of_a_faster_device_has_a_part);
    RUN_TEST(a_sum_that_is_too_loud_is_clipped);
}
