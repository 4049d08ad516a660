/* Brings each further source to the stream's format in whole numbers, so that the sum is the same
 * on every machine and every sample has a part in it. */
#include "backends/sound/mixer.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CHANNELS = 8 };

static uint64_t samples_per_second(const sound_source *source)
{
    return (uint64_t)source->format.rate_hz * source->format.channels;
}

static size_t block_size(const sound_source *source)
{
    return (size_t)source->format.block_frames * source->format.channels * sizeof *source->block;
}

bool mixer_add(sound_mixer *self, sound_source *source)
{
    source->block = calloc(1, block_size(source));
    if (!source->block)
        return false;
    source->next_frame = source->format.block_frames;
    source->phase = 0;
    sound_source **place = &self->first;
    while (*place && samples_per_second(*place) >= samples_per_second(source))
        place = &(*place)->next;
    source->next = *place;
    *place = source;
    return true;
}

void mixer_remove(sound_mixer *self, sound_source *source)
{
    sound_source **place = &self->first;
    while (*place && *place != source)
        place = &(*place)->next;
    if (*place)
        *place = source->next;
    free(source->block);
    source->block = NULL;
}

static void step(sound_source *source)
{
    if (source->next_frame == source->format.block_frames) {
        memset(source->block, 0, block_size(source));
        source->fill(source->user, source->block);
        source->next_frame = 0;
    }
    source->next_frame++;
}

/* Channels that one side lacks wrap round, so that mono is heard on both sides. */
static void add_last_frame(const sound_source *source, int64_t *sums, uint32_t channels)
{
    const uint32_t own = source->format.channels;
    const int16_t *frame = source->block + (source->next_frame - 1) * own;
    assert(own > 0 && channels > 0);
    for (uint32_t i = 0; i < own || i < channels; i++)
        sums[i % channels] += frame[i % own];
}

/* The mean of the source's frames that fall into one of the stream's, or else its last. */
static void mix_frame(sound_source *source, const rp_audio_format *stream, int16_t *frame)
{
    int64_t sums[MAX_CHANNELS] = {0};
    int64_t count = 0;
    for (source->phase += source->format.rate_hz; source->phase >= stream->rate_hz; count++) {
        source->phase -= stream->rate_hz;
        step(source);
        add_last_frame(source, sums, stream->channels);
    }
    if (count == 0)
        add_last_frame(source, sums, stream->channels);
    for (uint32_t i = 0; i < stream->channels; i++) {
        const int64_t sum = frame[i] + (count > 1 ? sums[i] / count : sums[i]);
        frame[i] = (int16_t)(sum > INT16_MAX ? INT16_MAX : sum < INT16_MIN ? INT16_MIN : sum);
    }
}

void mixer_fill(sound_mixer *self, int16_t *samples)
{
    sound_source *first = self->first;
    const rp_audio_format stream = first->format;
    first->fill(first->user, samples);
    for (sound_source *source = first->next; source; source = source->next) {
        for (size_t frame = 0; frame < stream.block_frames; frame++)
            mix_frame(source, &stream, samples + frame * stream.channels);
    }
}
