/* Measures the cushion, and steers it by resampling. Time is counted in frames played. */
#include "backends/sdl/audio_buffer.h"

#include <string.h>

enum {
    STRETCH_MS = 500,
    TOLERANCE_MS = 15,
    CORRECTION_MS = 3000, /* the time over which an error is made up */
    STALLED_MS = 10000,   /* a device with this much queued has stopped playing */
    ONE_FRAME = 65536,
    MAX_STEP_CHANGE = ONE_FRAME / 100, /* a sixth of a semitone */
    BATCH_FRAMES = 256
};

static int64_t frames_in(const sound_cushion *cushion, int64_t duration_ms)
{
    return (duration_ms * cushion->format.rate_hz + 999) / 1000;
}

static void begin_stretch(sound_cushion *cushion, int64_t queued_frames)
{
    cushion->supplied_frames = queued_frames;
    cushion->lowest_frames = INT64_MAX;
}

static void play_unchanged(sound_cushion *cushion)
{
    cushion->step = ONE_FRAME;
    cushion->position = ONE_FRAME;
}

void cushion_init(sound_cushion *cushion, const rp_audio_format *format, cushion_output *output,
                  void *user)
{
    *cushion = (sound_cushion){.format = *format, .output = output, .user = user};
    begin_stretch(cushion, 0);
    play_unchanged(cushion);
}

static void emit(sound_cushion *cushion, const int16_t *samples, size_t frames)
{
    cushion->output(cushion->user, samples, frames);
    cushion->supplied_frames += (int64_t)frames;
}

/* The device is silent already, so a little more silence is the cheapest new cushion. */
static void start_again(sound_cushion *cushion)
{
    static const int16_t silence[BATCH_FRAMES * CUSHION_MAX_CHANNELS];
    cushion->skip_frames = 0;
    begin_stretch(cushion, 0);
    for (int64_t left = frames_in(cushion, CUSHION_TARGET_MS); left > 0; left -= BATCH_FRAMES)
        emit(cushion, silence, (size_t)(left < BATCH_FRAMES ? left : BATCH_FRAMES));
}

static void steer(sound_cushion *cushion)
{
    const int64_t excess = cushion->lowest_frames - frames_in(cushion, CUSHION_TARGET_MS);
    const int64_t tolerance = frames_in(cushion, TOLERANCE_MS);
    const int64_t change = excess * ONE_FRAME / frames_in(cushion, CORRECTION_MS);
    if (cushion->lowest_frames > frames_in(cushion, CUSHION_LIMIT_MS))
        cushion->skip_frames = excess;
    else if (excess >= -tolerance && excess <= tolerance)
        play_unchanged(cushion);
    else if (change < -MAX_STEP_CHANGE)
        cushion->step = ONE_FRAME - MAX_STEP_CHANGE;
    else
        cushion->step = ONE_FRAME + (int32_t)(change < MAX_STEP_CHANGE ? change : MAX_STEP_CHANGE);
}

static void measure(sound_cushion *cushion, int64_t queued_frames)
{
    if (queued_frames < cushion->lowest_frames)
        cushion->lowest_frames = queued_frames;
    if (cushion->supplied_frames - queued_frames >= frames_in(cushion, STRETCH_MS)) {
        steer(cushion);
        begin_stretch(cushion, queued_frames);
    }
}

static int16_t between(int16_t from, int16_t to, int32_t position)
{
    return (int16_t)(from + (int64_t)(to - from) * position / ONE_FRAME);
}

static void resample(sound_cushion *cushion, const int16_t *samples, size_t frames)
{
    const size_t channels = cushion->format.channels;
    int16_t batch[BATCH_FRAMES * CUSHION_MAX_CHANNELS];
    size_t batched = 0;
    for (const int16_t *next = samples; next < samples + frames * channels; next += channels) {
        for (; cushion->position <= ONE_FRAME; cushion->position += cushion->step) {
            for (size_t channel = 0; channel < channels; channel++) {
                batch[batched * channels + channel] =
                    between(cushion->previous[channel], next[channel], cushion->position);
            }
            if (++batched == BATCH_FRAMES) {
                emit(cushion, batch, batched);
                batched = 0;
            }
        }
        cushion->position -= ONE_FRAME;
        memcpy(cushion->previous, next, channels * sizeof *next);
    }
    if (batched > 0)
        emit(cushion, batch, batched);
}

void cushion_feed(sound_cushion *cushion, size_t queued_frames, const int16_t *samples,
                  size_t frames)
{
    if ((int64_t)queued_frames > frames_in(cushion, STALLED_MS))
        return;
    if (queued_frames == 0)
        start_again(cushion);
    else
        measure(cushion, (int64_t)queued_frames);

    const size_t skipped =
        cushion->skip_frames < (int64_t)frames ? (size_t)cushion->skip_frames : frames;
    cushion->skip_frames -= (int64_t)skipped;
    resample(cushion, samples + skipped * cushion->format.channels, frames - skipped);
}
