/* SDL's calls for sound. */
#include "backends/preload/dispatch.h"

#include <SDL.h>

// clang-format off
WRAP(SDL_AudioDeviceID, SDL_OpenAudioDevice,
    (const char *name, int is_capture, const SDL_AudioSpec *desired, SDL_AudioSpec *obtained, int allowed_changes),
    (name, is_capture, desired, obtained, allowed_changes))
WRAP_VOID(SDL_PauseAudioDevice, (SDL_AudioDeviceID device, int paused), (device, paused))
WRAP(SDL_AudioStatus, SDL_GetAudioDeviceStatus, (SDL_AudioDeviceID device), (device))
WRAP_VOID(SDL_CloseAudioDevice, (SDL_AudioDeviceID device), (device))
WRAP(int, SDL_QueueAudio,
    (SDL_AudioDeviceID device, const void *data, Uint32 size), (device, data, size))
WRAP(Uint32, SDL_GetQueuedAudioSize, (SDL_AudioDeviceID device), (device))
WRAP_VOID(SDL_ClearQueuedAudio, (SDL_AudioDeviceID device), (device))
WRAP(int, SDL_OpenAudio, (SDL_AudioSpec *desired, SDL_AudioSpec *obtained), (desired, obtained))
WRAP_VOID(SDL_PauseAudio, (int paused), (paused))
WRAP(SDL_AudioStatus, SDL_GetAudioStatus, (void), ())
WRAP_VOID(SDL_CloseAudio, (void), ())
WRAP_VOID(SDL_MixAudio,
    (Uint8 *mix, const Uint8 *added, Uint32 size, int volume), (mix, added, size, volume))
// clang-format on
