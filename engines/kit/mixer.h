/* A small synthesizer in integers, with one channel of output. Its samples are the same however
 * they are split across calls. A mixer that is all zero is silent and ready. */
#ifndef ENGINES_KIT_MIXER_H
#define ENGINES_KIT_MIXER_H

#include <reprise/state.h>

enum { MIXER_RATE_HZ = 22050, MIXER_VOICE_COUNT = 8, MIXER_HIGHEST_NOTE = 119 };

/* For noise, a higher note is a brighter hiss. A saw grows duller as it dies away. */
typedef enum mixer_wave { WAVE_SINE, WAVE_TRIANGLE, WAVE_NOISE, WAVE_SAW, WAVE_COUNT } mixer_wave;

/* A note swells, then dies away. Each takes about 2^N frames, where N is at most 16. */
typedef struct mixer_instrument {
    mixer_wave wave;
    uint8_t volume; /* 255 fills the range of a sample */
    uint8_t attack;
    uint8_t decay;
} mixer_instrument;

typedef struct mixer_voice {
    int32_t wave;
    int32_t attack, decay;
    int32_t level;  /* falls at the rate of the decay */
    int32_t damper; /* is taken from the level, and falls at the rate of the attack */
    int32_t hiss;   /* the low-pass filter's last output */
    uint32_t phase, step;
} mixer_voice;

typedef struct mixer {
    mixer_voice voices[MIXER_VOICE_COUNT];
} mixer;

/* Starts a note in place of the voice's last one. Notes are MIDI's: 69 is the A of 440 Hz. */
void mixer_play(mixer *synth, size_t voice, const mixer_instrument *instrument, int32_t note);

/* Writes the next frames. What is too loud is clipped. */
void mixer_render(mixer *synth, int16_t *samples, size_t frames);

/* Visits the list `voices`. */
void mixer_visit(mixer *synth, rp_state *state);

#endif
