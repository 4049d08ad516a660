/* The game's sound devices in SDL, which the virtual clock drives. */
#ifndef BACKENDS_LAYER_AUDIO_H
#define BACKENDS_LAYER_AUDIO_H

#include "backends/layer/layer.h"

/* The one device that a game is told of. */
#define SPEAKER_NAME "Loudspeaker"
enum { SPEAKER_RATE_HZ = 48000, SPEAKER_CHANNELS = 2 };

/* NULL for one that the layer does not answer for. */
audio_device *audio_device_of(SDL_AudioDeviceID id);

/* Closes them all, and the real device, since SDL is about to. */
void audio_stop(void);

/* Where a device of either SDL gets its sound from. */
typedef struct audio_kind {
    void (*take_block)(audio_device *device); /* into its block, which is silent beforehand */
    void (*release)(audio_device *device);    /* its `own`, as it closes */
} audio_kind;

/* The device is paused. NULL with SDL's error set. */
audio_device *audio_open(SDL_AudioDeviceID id, const audio_kind *kind, const SDL_AudioSpec *spec,
                         uint32_t block_frames);
void audio_close(audio_device *device);

/* No block is made in between. The lock may be taken several times. */
void audio_lock(audio_device *device);
void audio_unlock(audio_device *device);

/* For a block that has had to wait for the game since that time. */
void audio_note_wait(audio_device *device, uint64_t start_us);

/* In SDL2 the game chooses the size of a block, and in SDL3 the machine does. So a port to SDL3
 * gets the size that it had when it was recorded, and otherwise SDL3's usual one. */
void audio_keep_block_frames(int rate_hz, uint32_t frames);
uint32_t audio_recall_block_frames(int rate_hz);

#endif
