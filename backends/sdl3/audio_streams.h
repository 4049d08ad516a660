/* The streams that are bound to the game's sound devices. They are SDL's own, and convert the
 * sound. */
#ifndef BACKENDS_SDL3_AUDIO_STREAMS_H
#define BACKENDS_SDL3_AUDIO_STREAMS_H

#include "backends/layer/audio.h"

/* Mixes a device's streams. Its blocks are of floats. */
extern const audio_kind audio_of_streams;

/* NULL for a stream that is bound to none. */
audio_device *audio_device_with(const SDL_AudioStream *stream);

/* For a stream or a call between these formats, of which either may be NULL. */
void audio_note_formats(const SDL_AudioSpec *from, const SDL_AudioSpec *to);

#endif
