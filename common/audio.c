/* Asks the game for exactly the samples that the clock has passed. */
#include "common/audio.h"

#include "common/error.h"
#include "common/units.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_FRAMES = 1024, MAX_BLOCK_FRAMES = 65536, MAX_CHANNELS = 8, MAX_RATE_HZ = 4194304 };

static size_t chunk_frames(const rp_audio_format *format)
{
    return format->block_frames ? format->block_frames : CHUNK_FRAMES;
}

bool audio_start(audio_stream *audio, const rp_audio_format *format, rp_audio_function *function,
                 void *user, uint64_t now_us, rp_error *error)
{
    if (format->rate_hz == 0 || format->rate_hz > MAX_RATE_HZ || format->channels == 0 ||
        format->channels > MAX_CHANNELS || format->block_frames > MAX_BLOCK_FRAMES)
        return error_set(error, RP_BAD_FILE,
                         "the game asks for impossible sound (%" PRIu32 " Hz, %" PRIu32
                         " channels)",
                         format->rate_hz, format->channels);
    int16_t *samples = calloc(chunk_frames(format) * format->channels, sizeof *samples);
    if (!samples)
        return error_no_memory(error);
    audio_clear(audio);
    *audio = (audio_stream){*format, function, user, samples, .start_us = now_us};
    return true;
}

uint64_t audio_frames_due(const audio_stream *audio, uint64_t now_us)
{
    const uint64_t elapsed_us = now_us - audio->start_us;
    if ((int64_t)elapsed_us < 0)
        return 0;
    return elapsed_us / US_PER_SECOND * audio->format.rate_hz +
           elapsed_us % US_PER_SECOND * audio->format.rate_hz / US_PER_SECOND;
}

uint64_t audio_next_due_us(const audio_stream *audio)
{
    const uint64_t rate_hz = audio->format.rate_hz;
    const uint64_t frames = audio->frames + 1;
    const uint64_t due_us = audio->start_us + frames / rate_hz * US_PER_SECOND +
                            (frames % rate_hz * US_PER_SECOND + rate_hz - 1) / rate_hz;
    return (int64_t)due_us > 0 ? due_us : 0;
}

static size_t clear_chunk(audio_stream *audio, uint64_t due)
{
    size_t frames = chunk_frames(&audio->format);
    if (!audio->format.block_frames && frames > due - audio->frames)
        frames = (size_t)(due - audio->frames);
    memset(audio->samples, 0, frames * audio->format.channels * sizeof *audio->samples);
    return frames;
}

size_t audio_make_chunk(audio_stream *audio, uint64_t due)
{
    const size_t frames = clear_chunk(audio, due);
    audio->function(audio->user, audio->samples, frames);
    audio->frames += frames;
    return frames;
}

size_t audio_skip_chunk(audio_stream *audio, uint64_t due)
{
    const size_t frames = clear_chunk(audio, due);
    audio->frames += frames;
    return frames;
}

void audio_visit(audio_stream *audio, uint64_t now_us, rp_state *state)
{
    const uint32_t pulled_rate_hz = audio->function ? audio->format.rate_hz : 0;
    uint32_t rate_hz = pulled_rate_hz;
    rp_state_begin_group(state, "audio");
    rp_state_u32(state, "rate_hz", &rate_hz);
    rp_state_u64(state, "start_us", &audio->start_us);
    rp_state_u64(state, "frames", &audio->frames);
    rp_state_end(state);
    if (rate_hz != pulled_rate_hz)
        rp_state_fail(state, "the game's sound has another rate now");
    else if (audio->function && ((int64_t)(now_us - audio->start_us) < 0 ||
                                 audio->frames < audio_frames_due(audio, now_us)))
        rp_state_fail(state, "the sound is behind the clock");
}

void audio_clear(audio_stream *audio)
{
    free(audio->samples);
    *audio = (audio_stream){0};
}
