/* Asks the game's callback, or its queue, for each block of sound as it falls due. */
#include "backends/sdl2/audio.h"

#include "backends/sdl2/layer.h"
#include "backends/sdl2/samples.h"

enum {
    LEGACY_DEVICE = 1, /* what SDL_OpenAudio() opens */
    OWN_DEVICE = 64,   /* past all of SDL's, so that SDL_LockAudioDevice() does nothing */
    DEFAULT_RATE_HZ = 22050,
    DEFAULT_CHANNELS = 2,
    DEFAULT_BLOCK_FRAMES = 1024,
    MAX_CHANNELS = 8,
    UNSIGNED_SILENCE = 0x80
};

static bool is_ours(SDL_AudioDeviceID device)
{
    return layer.audio.id != 0 && device == layer.audio.id;
}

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
static int open_device(rp_system *system, SDL_AudioDeviceID id, const SDL_AudioSpec *desired,
                       SDL_AudioSpec *obtained)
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
    rp_audio_start(system, &audio->format, fill, NULL);
    if (obtained)
        *obtained = spec;
    return 0;
}

SDL_AudioDeviceID rp_SDL_OpenAudioDevice(const char *name, int is_capture,
                                         const SDL_AudioSpec *desired, SDL_AudioSpec *obtained,
                                         int allowed_changes)
{
    rp_system *system = layer_system();
    if (!system || is_capture)
        return SDL_OpenAudioDevice(name, is_capture, desired, obtained, allowed_changes);
    return open_device(system, OWN_DEVICE, desired, obtained) == 0 ? OWN_DEVICE : 0;
}

void rp_SDL_PauseAudioDevice(SDL_AudioDeviceID device, int paused)
{
    if (is_ours(device))
        layer.audio.playing = !paused;
    else
        SDL_PauseAudioDevice(device, paused);
}

SDL_AudioStatus rp_SDL_GetAudioDeviceStatus(SDL_AudioDeviceID device)
{
    if (!is_ours(device))
        return SDL_GetAudioDeviceStatus(device);
    return layer.audio.playing ? SDL_AUDIO_PLAYING : SDL_AUDIO_PAUSED;
}

void rp_SDL_CloseAudioDevice(SDL_AudioDeviceID device)
{
    if (is_ours(device))
        audio_stop();
    else
        SDL_CloseAudioDevice(device);
}

int rp_SDL_QueueAudio(SDL_AudioDeviceID device, const void *data, Uint32 size)
{
    return is_ours(device) ? SDL_AudioStreamPut(layer.audio.queued, data, (int)size)
                           : SDL_QueueAudio(device, data, size);
}

Uint32 rp_SDL_GetQueuedAudioSize(SDL_AudioDeviceID device)
{
    if (!is_ours(device))
        return SDL_GetQueuedAudioSize(device);
    rp_SDL_GetTicks(); /* the queue is a clock too, and a game may spin on it */
    return (Uint32)SDL_AudioStreamAvailable(layer.audio.queued);
}

void rp_SDL_ClearQueuedAudio(SDL_AudioDeviceID device)
{
    if (is_ours(device))
        SDL_AudioStreamClear(layer.audio.queued);
    else
        SDL_ClearQueuedAudio(device);
}

int rp_SDL_OpenAudio(SDL_AudioSpec *desired, SDL_AudioSpec *obtained)
{
    rp_system *system = layer_system();
    if (!system)
        return SDL_OpenAudio(desired, obtained);
    return open_device(system, LEGACY_DEVICE, desired, obtained ? obtained : desired);
}

void rp_SDL_PauseAudio(int paused)
{
    rp_SDL_PauseAudioDevice(LEGACY_DEVICE, paused);
}

SDL_AudioStatus rp_SDL_GetAudioStatus(void)
{
    return rp_SDL_GetAudioDeviceStatus(LEGACY_DEVICE);
}

void rp_SDL_CloseAudio(void)
{
    rp_SDL_CloseAudioDevice(LEGACY_DEVICE);
}

void rp_SDL_MixAudio(Uint8 *mix, const Uint8 *added, Uint32 size, int volume)
{
    if (is_ours(LEGACY_DEVICE))
        SDL_MixAudioFormat(mix, added, layer.audio.spec.format, size, volume);
    else
        SDL_MixAudio(mix, added, size, volume);
}
