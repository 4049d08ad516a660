/* How loud the latest sound is in each band of frequencies. A sound effect shows there even while
 * music plays, as a band at a level that the music does not reach. */
#ifndef OBSERVERS_SPECTRUM_H
#define OBSERVERS_SPECTRUM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SPECTRUM_FRAMES = 512, BAND_COUNT = 32 };

/* A zeroed one has heard nothing. */
typedef struct spectrum {
    int16_t latest[SPECTRUM_FRAMES]; /* a ring, with the channels mixed */
    size_t next;
    bool has_news;
} spectrum;

void spectrum_hear(spectrum *self, const int16_t *sound, size_t frames, size_t channels);

/* A level is a step of 6 dB, and 0 is near silence. False, and no levels, where it has heard
 * nothing since the last call. */
bool spectrum_measure(spectrum *self, uint8_t levels[BAND_COUNT]);

#endif
