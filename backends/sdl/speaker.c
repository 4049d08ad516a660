/* Sends sound through the buffer to SDL's queue. */
#include "backends/sdl/speaker.h"

#include "backends/sdl/real_devices.h"

enum { BLOCK_MS = 16 };

static size_t frame_size(const sound_speaker *speaker)
{
    return speaker->buffer.format.channels * sizeof(int16_t);
}

static void queue_samples(void *user, const int16_t *samples, size_t frames)
{
    const sound_speaker *speaker = user;
    real_speaker_write(speaker->device, samples, frames * frame_size(speaker));
}

/* The device takes a block at a time. Drivers without hardware sleep for a block in whole
 * milliseconds, so with any other length they would play several per cent too fast. */
static Uint16 block_frames(uint32_t rate_hz)
{
    const uint32_t frames = (rate_hz * BLOCK_MS + 999) / 1000;
    return frames < UINT16_MAX ? (Uint16)frames : UINT16_MAX;
}

static void open_device(sound_speaker *speaker, const rp_audio_format *format)
{
    audio_buffer_init(&speaker->buffer, format, queue_samples, speaker);
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != STATUS_OK)
        return;
    speaker->device = real_speaker_open(
        &(rp_audio_format){format->rate_hz, format->channels, block_frames(format->rate_hz)});
    if (!speaker->device)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

bool speaker_is_set_to(const sound_speaker *speaker, const rp_audio_format *format)
{
    const rp_audio_format *current = &speaker->buffer.format;
    return format->rate_hz == current->rate_hz && format->channels == current->channels;
}

void speaker_play(sound_speaker *speaker, const rp_audio_format *format, const int16_t *samples,
                  size_t frames)
{
    if (!speaker_is_set_to(speaker, format)) {
        speaker_close(speaker);
        open_device(speaker, format);
    }
    if (speaker->device) {
        const size_t queued_frames =
            real_speaker_queued_size(speaker->device) / frame_size(speaker);
        audio_buffer_feed(&speaker->buffer, queued_frames, samples, frames);
    }
}

void speaker_close(sound_speaker *speaker)
{
    if (speaker->device) {
        real_speaker_close(speaker->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    *speaker = (sound_speaker){0};
}
