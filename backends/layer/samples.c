/* Converts samples to the signed 16 bits that are checked and heard. */
#include "backends/layer/samples.h"

enum { SIGN_BIT = 0x8000, UNSIGNED_SILENCE = 0x80 };

size_t sample_size(SDL_AudioFormat format)
{
    const size_t bits = SDL_AUDIO_BITSIZE(format);
    return bits == 32 || ((bits == 8 || bits == 16) && SDL_AUDIO_ISINT(format)) ? bits / 8 : 0;
}

/* The sample's bits, at the top of a word. */
static uint32_t read_word(SDL_AudioFormat format, const Uint8 *in, size_t size)
{
    uint32_t word = 0;
    for (size_t i = 0; i < size; i++)
        word = word >> 8 | (uint32_t)in[SDL_AUDIO_ISBIGENDIAN(format) ? size - 1 - i : i] << 24;
    return word;
}

static int16_t from_float(uint32_t word)
{
    float level;
    SDL_memcpy(&level, &word, sizeof level);
    if (level > -1 && level < 1)
        return (int16_t)(level * SIGN_BIT);
    if (level >= 1)
        return INT16_MAX;
    return level <= -1 ? INT16_MIN : 0;
}

void samples_convert(SDL_AudioFormat format, const Uint8 *in, int16_t *out, size_t count)
{
    const size_t size = sample_size(format);
    const uint32_t flipped = SDL_AUDIO_ISSIGNED(format) ? 0 : SIGN_BIT;
    for (size_t i = 0; i < count; i++) {
        const uint32_t word = read_word(format, in + i * size, size);
        if (SDL_AUDIO_ISFLOAT(format))
            out[i] = from_float(word);
        else
            out[i] = (int16_t)(word >> 16 ^ flipped);
    }
}

Uint8 sample_silence(SDL_AudioFormat format)
{
    return SDL_AUDIO_ISSIGNED(format) ? 0 : UNSIGNED_SILENCE;
}
