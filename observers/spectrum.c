/* A fast Fourier transform. The library does not link libm, so it turns by a fixed angle where it
 * would call cos(). */
#include "observers/spectrum.h"

#include <assert.h>

enum {
    BIN_COUNT = SPECTRUM_FRAMES / 2,
    NARROW_BANDS = 7,     /* after so many of one bin, each is wider by one part in so many */
    QUIETEST_SAMPLE = 128 /* the amplitude of a tone at level 1 */
};

typedef struct phasor {
    float x, y;
} phasor;

/* One turn in SPECTRUM_FRAMES steps. */
static const phasor step = {0.9999247018F, -0.0122715383F};

static phasor multiply(phasor first, phasor second)
{
    return (phasor){first.x * second.x - first.y * second.y,
                    first.x * second.y + first.y * second.x};
}

void spectrum_hear(spectrum *self, const int16_t *sound, size_t frames, size_t channels)
{
    assert(channels > 0);
    for (size_t i = frames > SPECTRUM_FRAMES ? frames - SPECTRUM_FRAMES : 0; i < frames; i++) {
        int32_t sum = 0;
        for (size_t channel = 0; channel < channels; channel++)
            sum += sound[i * channels + channel];
        self->latest[self->next] = (int16_t)(sum / (int32_t)channels);
        self->next = (self->next + 1) % SPECTRUM_FRAMES;
        self->has_news = true;
    }
}

static size_t reverse_bits(size_t index)
{
    size_t reversed = 0;
    for (size_t bit = 1; bit < SPECTRUM_FRAMES; bit *= 2)
        reversed = 2 * reversed + ((index & bit) != 0);
    return reversed;
}

/* The Hann window keeps a loud tone out of the other bands. */
static void transform(const spectrum *self, phasor bins[SPECTRUM_FRAMES])
{
    phasor turns[SPECTRUM_FRAMES];
    for (size_t i = 0; i < SPECTRUM_FRAMES; i++) {
        turns[i] = i == 0 ? (phasor){1, 0} : multiply(turns[i - 1], step);
        const float sample = self->latest[(self->next + i) % SPECTRUM_FRAMES];
        bins[reverse_bits(i)] = (phasor){sample * (1 - turns[i].x), 0};
    }
    for (size_t half = 1; half < SPECTRUM_FRAMES; half *= 2) {
        const size_t stride = BIN_COUNT / half;
        for (size_t start = 0; start < SPECTRUM_FRAMES; start += 2 * half) {
            for (size_t i = 0; i < half; i++) {
                const phasor even = bins[start + i];
                const phasor odd = multiply(bins[start + half + i], turns[i * stride]);
                bins[start + i] = (phasor){even.x + odd.x, even.y + odd.y};
                bins[start + half + i] = (phasor){even.x - odd.x, even.y - odd.y};
            }
        }
    }
}

static uint8_t level_of(float power)
{
    const float quietest = (float)QUIETEST_SAMPLE * BIN_COUNT;
    uint8_t level = 0;
    for (uint64_t ratio = (uint64_t)(power / (quietest * quietest)); ratio > 0; ratio /= 4)
        level++;
    return level;
}

bool spectrum_measure(spectrum *self, uint8_t levels[BAND_COUNT])
{
    if (!self->has_news)
        return false;
    self->has_news = false;
    phasor bins[SPECTRUM_FRAMES];
    transform(self, bins);
    size_t bin = 1;
    for (size_t band = 0; band < BAND_COUNT; band++) {
        float power = 0;
        for (const size_t end = bin + 1 + bin / NARROW_BANDS; bin < end && bin < BIN_COUNT; bin++)
            power += bins[bin].x * bins[bin].x + bins[bin].y * bins[bin].y;
        levels[band] = level_of(power);
    }
    return true;
}
