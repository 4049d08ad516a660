/* A sound device of SDL2, or the stream that takes its place in SDL3: see either_sdl.h. */
#ifndef TEST_SUPPORT_EITHER_SOUND_H
#define TEST_SUPPORT_EITHER_SOUND_H

#include "test/support/either_sdl.h"

#ifndef REPRISE_SDL3
typedef SDL_AudioDeviceID sound_device;

/* It is paused. Without a callback it plays what is queued. */
static inline sound_device open_sound_device(SDL_AudioFormat format, Uint8 channels, int rate_hz,
                                             Uint16 frames, SDL_AudioCallback callback)
{
    const SDL_AudioSpec wanted = {rate_hz, format, channels, .samples = frames,
                                  .callback = callback};
    return SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
}

#else
typedef SDL_AudioStream *sound_device;
typedef void (*SDL_AudioCallback)(void *user, Uint8 *out, int size);

static inline void put_from_callback(void *callback, SDL_AudioStream *stream, int size, int total)
{
    (void)total;
    if (size == 0)
        return;
    Uint8 block[size];
    ((SDL_AudioCallback)callback)(NULL, block, size);
    SDL_PutAudioStreamData(stream, block, size);
}

static inline sound_device open_sound_device(SDL_AudioFormat format, Uint8 channels, int rate_hz,
                                             Uint16 frames, SDL_AudioCallback callback)
{
    char text[sizeof "65535"];
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_SAMPLE_FRAMES, SDL_itoa(frames, text, 10));
    return SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK,
                                     &(SDL_AudioSpec){format, channels, rate_hz},
                                     callback ? put_from_callback : NULL, (void *)callback);
}

#define SDL_PauseAudioDevice(stream, is_paused)                                                    \
    ((is_paused) ? SDL_PauseAudioStreamDevice : SDL_ResumeAudioStreamDevice)(stream)
#define SDL_LockAudioDevice SDL_LockAudioStream
#define SDL_UnlockAudioDevice SDL_UnlockAudioStream
#define SDL_QueueAudio SDL_PutAudioStreamData
#define SDL_CloseAudioDevice SDL_DestroyAudioStream
#endif

#endif
