/* The run's one stream of sound: the sum of the game's devices, and the real device behind it. */
#ifndef BACKENDS_LAYER_SOUND_H
#define BACKENDS_LAYER_SOUND_H

#include "backends/sound/mixer.h"

/* From now on the virtual clock drives the source. False where memory ran out. */
bool sound_add(sound_source *source);

/* Returns once the source is no longer in use. It may be one that was never added. */
void sound_remove(sound_source *source);

/* The setup's `sound`. */
void sound_play(void *user, const rp_audio_format *format, const int16_t *samples, size_t frames);

#endif
