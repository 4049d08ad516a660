/* What SDL2's two ways to open a sound device share. */
#ifndef BACKENDS_SDL2_AUDIO_H
#define BACKENDS_SDL2_AUDIO_H

#include "backends/layer/audio.h"

/* Opens a device under that id: 0, or SDL's -1 with its error set. */
int audio_open_as_desired(SDL_AudioDeviceID id, const SDL_AudioSpec *desired,
                          SDL_AudioSpec *obtained);

#endif
