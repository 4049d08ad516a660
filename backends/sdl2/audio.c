/* Asks the game's callback, or its queue, for each block of sound as it falls due. */
#include "backends/sdl2/audio.h"

#include "backends/sdl2/conversion.h"
#include "backends/sdl2/layer.h"
#include "backends/sdl2/samples.h"

enum {
    OWN_DEVICE = 64, /* past all of SDL's, so that SDL_LockAudioDevice() does nothing */
    DEFAULT_RATE_HZ = 22050,
    DEFAULT_CHANNELS = 2,
    DEFAULT_BLOCK_FRAMES = 1024,
    MAX_CHANNELS = 8,
    UNSIGNED_SILENCE = 0x80
};

static void fill(void *user, int16_t *samples, size_t frames)
{
    (void)user;
    const audio_device *audio = &layer.audio;
    if (!audio->playing)
        return;
    SDL_memset(audio->block, audio->spec.silence, audio->spec.size);
    if (audio->spec.callback) {
        layer_enter_game();
        audio->spec.callback(audio->spec.userdata, audio->block, (int)audio->spec.size);
        layer_leave_game();
    } else {
        SDL_AudioStreamGet(audio->queued, audio->block, (int)audio->spec.size);
    }
    conversion_report();
    samples_convert(audio->spec.format, audio->block, samples, frames * audio->spec.channels);
}

void audio_play(void *user, const rp_audio_format *format, const int16_t *samples, size_t frames)
{
    (void)user;
    if (!(rp_mode(layer.run.system) & RP_MODE_HEADLESS))
        speaker_play(&layer.audio.speaker, format, samples, frames);
}

void audio_stop(void)
{
    audio_device *audio = &layer.audio;
    if (audio->id && layer.run.system)
        rp_audio_start(layer.run.system, &audio->format, NULL, NULL);
    speaker_close(&audio->speaker);
    SDL_FreeAudioStream(audio->queued);
    SDL_free(audio->block);
    SDL_zerop(audio);
}

static SDL_AudioSpec completed(SDL_AudioSpec spec)
{
    spec.freq = spec.freq ? spec.freq : DEFAULT_RATE_HZ;
    spec.format = spec.format ? spec.format : AUDIO_S16SYS;
    spec.channels = spec.channels ? spec.channels : DEFAULT_CHANNELS;
    spec.samples = spec.samples ? spec.samples : DEFAULT_BLOCK_FRAMES;
    spec.silence = SDL_AUDIO_ISSIGNED(spec.format) ? 0 : UNSIGNED_SILENCE;
    spec.size = (Uint32)(sample_size(spec.format) * spec.channels * spec.samples);
    return spec;
}

/* 0, or SDL's -1 with its error set. */
static int open_device(SDL_AudioDeviceID id, const SDL_AudioSpec *desired, SDL_AudioSpec *obtained)
{
    audio_device *audio = &layer.audio;
    const SDL_AudioSpec spec = completed(*desired);
    if (audio->id)
        return SDL_SetError("A recorded program has one sound device");
    if (spec.size == 0 || spec.freq < 0 || spec.channels > MAX_CHANNELS)
        return SDL_SetError("Unsupported audio format");

    audio->block = SDL_malloc(spec.size);
    audio->queued = SDL_NewAudioStream(spec.format, spec.channels, spec.freq, spec.format,
                                       spec.channels, spec.freq);
    if (!audio->block || !audio->queued) {
        audio_stop();
        return SDL_OutOfMemory();
    }
    audio->id = id;
    audio->spec = spec;
    audio->format = (rp_audio_format){(uint32_t)spec.freq, spec.channels, spec.samples};
    rp_audio_start(layer.run.system, &audio->format, fill, NULL);
    if (obtained)
        *obtained = spec;
    return 0;
}

SDL_AudioDeviceID our_SDL_OpenAudioDevice(const char *name, int is_capture,
                                          const SDL_AudioSpec *desired, SDL_AudioSpec *obtained,
                                          int allowed_changes)
{
    if (is_capture)
        return SDL_OpenAudioDevice(name, is_capture, desired, obtained, allowed_changes);
    return open_device(OWN_DEVICE, desired, obtained) == 0 ? OWN_DEVICE : 0;
}

void our_SDL_PauseAudioDevice(SDL_AudioDeviceID device, int paused)
{
    (void)device;
    layer.audio.playing = !paused;
}

SDL_AudioStatus our_SDL_GetAudioDeviceStatus(SDL_AudioDeviceID device)
{
    (void)device;
    return layer.audio.playing ? SDL_AUDIO_PLAYING : SDL_AUDIO_PAUSED;
}

void our_SDL_CloseAudioDevice(SDL_AudioDeviceID device)
{
    (void)device;
    audio_stop();
}

int our_SDL_QueueAudio(SDL_AudioDeviceID device, const void *data, Uint32 size)
{
    (void)device;
    return SDL_AudioStreamPut(layer.audio.queued, data, (int)size);
}

Uint32 our_SDL_GetQueuedAudioSize(SDL_AudioDeviceID device)
{
    (void)device;
    our_SDL_GetTicks(); /* the queue is a clock too, and a game may spin on it */
    return (Uint32)SDL_AudioStreamAvailable(layer.audio.queued);
}

void our_SDL_ClearQueuedAudio(SDL_AudioDeviceID device)
{
    (void)device;
    SDL_AudioStreamClear(layer.audio.queued);
}

int our_SDL_OpenAudio(SDL_AudioSpec *desired, SDL_AudioSpec *obtained)
{
    return open_device(LEGACY_DEVICE, desired, obtained ? obtained : desired);
}

void our_SDL_PauseAudio(int paused)
{
    our_SDL_PauseAudioDevice(LEGACY_DEVICE, paused);
}

SDL_AudioStatus our_SDL_GetAudioStatus(void)
{
    return our_SDL_GetAudioDeviceStatus(LEGACY_DEVICE);
}

void our_SDL_CloseAudio(void)
{
    our_SDL_CloseAudioDevice(LEGACY_DEVICE);
}

void our_SDL_MixAudio(Uint8 *mix, const Uint8 *added, Uint32 size, int volume)
{
    SDL_MixAudioFormat(mix, added, layer.audio.spec.format, size, volume);
}
