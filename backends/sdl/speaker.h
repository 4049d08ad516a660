/* The sound device. Where there is none, the game is silent and nothing else changes. */
#ifndef BACKENDS_SDL_SPEAKER_H
#define BACKENDS_SDL_SPEAKER_H

#include "backends/sdl/audio_buffer.h"

#include "backends/sdl/names.h"

/* All zero is a speaker that has not played yet. It must not move once it has. */
typedef struct sound_speaker {
    sound_queue device; /* 0 where the buffer's format could not be opened */
    audio_buffer buffer;
} sound_speaker;

/* Queues sound without waiting. The device is opened for the first sound of each new format. */
void speaker_play(sound_speaker *speaker, const rp_audio_format *format, const int16_t *samples,
                  size_t frames);

/* False where the next sound of that format will open the device. */
bool speaker_is_set_to(const sound_speaker *speaker, const rp_audio_format *format);

void speaker_close(sound_speaker *speaker);

#endif
