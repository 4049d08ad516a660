/* The game's sound device, which the virtual clock drives, and the real one behind it. */
#ifndef BACKENDS_SDL2_AUDIO_H
#define BACKENDS_SDL2_AUDIO_H

#include <reprise/reprise.h>

/* The setup's `sound`. */
void audio_play(void *user, const rp_audio_format *format, const int16_t *samples, size_t frames);

/* Closes both devices. */
void audio_stop(void);

#endif
