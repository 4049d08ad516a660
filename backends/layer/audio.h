/* The game's sound devices in SDL, which the virtual clock drives. */
#ifndef BACKENDS_LAYER_AUDIO_H
#define BACKENDS_LAYER_AUDIO_H

#include "backends/layer/layer.h"

/* NULL for one that the layer does not answer for. */
audio_device *audio_device_of(SDL_AudioDeviceID id);

/* Closes them all, and the real device, since SDL is about to. */
void audio_stop(void);

/* Opens a device under that id: 0, or SDL's -1 with its error set. */
int audio_open(SDL_AudioDeviceID id, const SDL_AudioSpec *desired, SDL_AudioSpec *obtained);

#endif
