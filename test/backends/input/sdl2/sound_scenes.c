/* A scene about the sound devices of SDL2. */
#include "test/backends/input/asker.h"

#include <SDL.h>

static void make_silence(void *user, Uint8 *samples, int size)
{
    (void)user;
    memset(samples, 0, (size_t)size);
    count_call();
}

static void ask_of_sound(void)
{
    static const Uint8 silence[1470];
    start(SDL_INIT_AUDIO);
    SDL_AudioSpec wanted = {44100, AUDIO_S16SYS, .channels = 2};
    SDL_AudioSpec given;
    SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, false, &wanted, &given, 0);
    show("%d frames in %u bytes", given.samples, given.size);
    ASK(SDL_QueueAudio(device, silence, sizeof silence));
    ASK(SDL_GetQueuedAudioSize(device));
    SDL_CloseAudioDevice(device);

    wanted.callback = make_silence;
    device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    ASK(SDL_QueueAudio(device, silence, 4));
    SDL_PauseAudioDevice(device, false);
    SDL_InitSubSystem(SDL_INIT_AUDIO);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    ASK(calls_go_on());
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    ASK(SDL_WasInit(SDL_INIT_AUDIO));
}

const scene sound_scenes[] = {{"sound", ask_of_sound}, {0}};
