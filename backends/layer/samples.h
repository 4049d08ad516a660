/* SDL's sample formats. SDL's own conversion rounds differently from one processor to the next. */
#ifndef BACKENDS_LAYER_SAMPLES_H
#define BACKENDS_LAYER_SAMPLES_H

#include "backends/sdl/names.h"

/* The bytes of one sample, or 0 where that is no format. */
size_t sample_size(SDL_AudioFormat format);

/* The byte that a silent block is filled with. */
Uint8 sample_silence(SDL_AudioFormat format);

void samples_convert(SDL_AudioFormat format, const Uint8 *in, int16_t *out, size_t count);

#endif
