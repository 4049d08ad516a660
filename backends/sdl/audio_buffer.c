/* Measures the level, and corrects it by resampling. Time is counted in frames played. */
#include "backends/sdl/audio_buffer.h"

#include <assert.h>
#include <string.h>

enum {
    INTERVAL_MS = 500,
    TOLERANCE_MS = 15,
    CORRECTION_MS = 3000, /* the time over which an error is made up */
    STALLED_MS = 10000,   /* a device with this much queued has stopped playing */
    ONE_FRAME = 65536,
    MAX_STEP_CHANGE = ONE_FRAME / 100, /* a sixth of a semitone */
    BATCH_FRAMES = 256
};

static int64_t frames_in(const audio_buffer *buffer, int64_t duration_ms)
{
    return (duration_ms * buffer->format.rate_hz + 999) / 1000;
}

static void begin_interval(audio_buffer *buffer, int64_t queued_frames)
{
    buffer->supplied_frames = queued_frames;
    buffer->lowest_frames = INT64_MAX;
}

static void play_unchanged(audio_buffer *buffer)
{
    buffer->step = ONE_FRAME;
    buffer->position = ONE_FRAME;
}

void audio_buffer_init(audio_buffer *buffer, const rp_audio_format *format,
                       audio_buffer_output *output, void *user)
{
    assert(format->channels <= AUDIO_BUFFER_MAX_CHANNELS);
    *buffer = (audio_buffer){.format = *format, .output = output, .user = user};
    begin_interval(buffer, 0);
    play_unchanged(buffer);
}

static void emit(audio_buffer *buffer, const int16_t *samples, size_t frames)
{
    buffer->output(buffer->user, samples, frames);
    buffer->supplied_frames += (int64_t)frames;
}

/* The device is silent already, so a little more silence is the cheapest way to fill the buffer. */
static void start_again(audio_buffer *buffer)
{
    static const int16_t silence[BATCH_FRAMES * AUDIO_BUFFER_MAX_CHANNELS];
    buffer->skip_frames = 0;
    begin_interval(buffer, 0);
    for (int64_t left = frames_in(buffer, AUDIO_BUFFER_TARGET_MS); left > 0; left -= BATCH_FRAMES)
        emit(buffer, silence, (size_t)(left < BATCH_FRAMES ? left : BATCH_FRAMES));
}

static void correct_level(audio_buffer *buffer)
{
    const int64_t excess = buffer->lowest_frames - frames_in(buffer, AUDIO_BUFFER_TARGET_MS);
    const int64_t tolerance = frames_in(buffer, TOLERANCE_MS);
    const int64_t change = excess * ONE_FRAME / frames_in(buffer, CORRECTION_MS);
    if (buffer->lowest_frames > frames_in(buffer, AUDIO_BUFFER_LIMIT_MS))
        buffer->skip_frames = excess;
    else if (excess >= -tolerance && excess <= tolerance)
        play_unchanged(buffer);
    else if (change < -MAX_STEP_CHANGE)
        buffer->step = ONE_FRAME - MAX_STEP_CHANGE;
    else
        buffer->step = ONE_FRAME + (int32_t)(change < MAX_STEP_CHANGE ? change : MAX_STEP_CHANGE);
}

static void measure(audio_buffer *buffer, int64_t queued_frames)
{
    if (queued_frames < buffer->lowest_frames)
        buffer->lowest_frames = queued_frames;
    if (buffer->supplied_frames - queued_frames >= frames_in(buffer, INTERVAL_MS)) {
        correct_level(buffer);
        begin_interval(buffer, queued_frames);
    }
}

static int16_t between(int16_t from, int16_t to, int32_t position)
{
    return (int16_t)(from + (int64_t)(to - from) * position / ONE_FRAME);
}

static void resample(audio_buffer *buffer, const int16_t *samples, size_t frames)
{
    const size_t channels = buffer->format.channels;
    int16_t batch[BATCH_FRAMES * AUDIO_BUFFER_MAX_CHANNELS];
    size_t batched = 0;
    for (const int16_t *next = samples; next < samples + frames * channels; next += channels) {
        for (; buffer->position <= ONE_FRAME; buffer->position += buffer->step) {
            for (size_t channel = 0; channel < channels; channel++) {
                batch[batched * channels + channel] =
                    between(buffer->previous[channel], next[channel], buffer->position);
            }
            if (++batched == BATCH_FRAMES) {
                emit(buffer, batch, batched);
                batched = 0;
            }
        }
        buffer->position -= ONE_FRAME;
        memcpy(buffer->previous, next, channels * sizeof *next);
    }
    if (batched > 0)
        emit(buffer, batch, batched);
}

void audio_buffer_feed(audio_buffer *buffer, size_t queued_frames, const int16_t *samples,
                       size_t frames)
{
    if ((int64_t)queued_frames > frames_in(buffer, STALLED_MS))
        return;
    if (queued_frames == 0)
        start_again(buffer);
    else
        measure(buffer, (int64_t)queued_frames);

    const size_t skipped =
        buffer->skip_frames < (int64_t)frames ? (size_t)buffer->skip_frames : frames;
    buffer->skip_frames -= (int64_t)skipped;
    resample(buffer, samples + skipped * buffer->format.channels, frames - skipped);
}
