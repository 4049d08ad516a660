/* The synthesizer's oscillators and envelopes. */
#include "engines/kit/mixer.h"

#include "engines/kit/fixed.h"

#include <stdlib.h>

enum {
    SAMPLE_BITS = 15,
    FULL_SAMPLE = 1 << SAMPLE_BITS,
    FULL_LEVEL = 1 << (2 * SAMPLE_BITS),
    SILENT_LEVEL = FULL_LEVEL / 1024,
    SLOWEST_RATE = 16,
    BLOCK_FRAMES = 256,
    OCTAVE = 12
};

static uint32_t phase_step(int32_t note)
{
    static const uint64_t top_octave_millihertz[OCTAVE] = {
        4186009, 4434922, 4698636, 4978032, 5274041, 5587652,
        5919911, 6271927, 6644875, 7040000, 7458620, 7902133,
    };
    note = clamp(note, 0, MIXER_HIGHEST_NOTE);
    uint64_t step = (top_octave_millihertz[note % OCTAVE] << 32) / (MIXER_RATE_HZ * UINT64_C(1000));
    return (uint32_t)(step >> (MIXER_HIGHEST_NOTE / OCTAVE - note / OCTAVE));
}

void mixer_play(mixer *synth, size_t voice, const mixer_instrument *instrument, int32_t note)
{
    mixer_voice *playing = &synth->voices[voice];
    int32_t level = instrument->volume * (FULL_LEVEL / 256);

    /* Swelling from the old note's loudness, in its phase, avoids a click. */
    playing->damper = level - clamp(playing->level - playing->damper, 0, level);
    playing->level = level;
    playing->wave = (int32_t)instrument->wave;
    playing->attack = instrument->attack;
    playing->decay = instrument->decay;
    playing->step = phase_step(note);
}

static inline int32_t oscillate(mixer_voice *voice, mixer_wave wave)
{
    if (wave == WAVE_NOISE)
        voice->phase = voice->phase * 1664525U + 1013904223U;
    else
        voice->phase += voice->step;

    int32_t ramp = (int32_t)(voice->phase >> 16) - FULL_SAMPLE;
    if (wave == WAVE_TRIANGLE)
        return FULL_SAMPLE - 2 * abs(ramp);
    if (wave == WAVE_SINE) /* two parabolas, which are near enough for the ear */
        return ramp * (FULL_SAMPLE - abs(ramp)) >> (SAMPLE_BITS - 2);
    const int32_t brightness = wave == WAVE_SAW ? voice->level >> 21 : (int32_t)(voice->step >> 24);
    voice->hiss += (ramp - voice->hiss) * clamp(brightness, 0, 256) >> 8;
    return voice->hiss;
}

/* Inlined once for each wave, so that no choice is left inside the loop. */
static inline void add_wave(mixer_voice *stored, mixer_wave wave, int32_t *sums, size_t frames)
{
    mixer_voice voice = *stored;
    for (size_t i = 0; i < frames && voice.level > SILENT_LEVEL; i++) {
        int32_t loudness = (voice.level - voice.damper) >> SAMPLE_BITS;
        sums[i] += oscillate(&voice, wave) * loudness >> SAMPLE_BITS;
        voice.level -= voice.level >> voice.decay;
        voice.damper -= voice.damper >> voice.attack;
    }
    *stored = voice;
}

static void render_block(mixer *synth, int16_t *samples, size_t frames)
{
    int32_t sums[BLOCK_FRAMES] = {0};
    for (size_t i = 0; i < MIXER_VOICE_COUNT; i++) {
        mixer_voice *voice = &synth->voices[i];
        if (voice->wave == WAVE_SINE)
            add_wave(voice, WAVE_SINE, sums, frames);
        else if (voice->wave == WAVE_TRIANGLE)
            add_wave(voice, WAVE_TRIANGLE, sums, frames);
        else if (voice->wave == WAVE_SAW)
            add_wave(voice, WAVE_SAW, sums, frames);
        else
            add_wave(voice, WAVE_NOISE, sums, frames);
    }
    for (size_t i = 0; i < frames; i++)
        samples[i] = (int16_t)clamp(sums[i], INT16_MIN, INT16_MAX);
}

void mixer_render(mixer *synth, int16_t *samples, size_t frames)
{
    for (size_t done = 0; done < frames; done += BLOCK_FRAMES) {
        size_t left = frames - done;
        render_block(synth, samples + done, left < BLOCK_FRAMES ? left : BLOCK_FRAMES);
    }
}

void mixer_visit(mixer *synth, rp_state *state)
{
    size_t count = rp_state_begin_list(state, "voices", MIXER_VOICE_COUNT, MIXER_VOICE_COUNT);
    for (size_t i = 0; i < count; i++) {
        mixer_voice *voice = &synth->voices[i];
        rp_state_range(state, "wave", &voice->wave, 0, WAVE_COUNT - 1);
        rp_state_range(state, "attack", &voice->attack, 0, SLOWEST_RATE);
        rp_state_range(state, "decay", &voice->decay, 0, SLOWEST_RATE);
        rp_state_range(state, "level", &voice->level, 0, FULL_LEVEL);
        rp_state_range(state, "damper", &voice->damper, 0, FULL_LEVEL);
        rp_state_range(state, "hiss", &voice->hiss, -FULL_SAMPLE, FULL_SAMPLE);
        rp_state_u32(state, "phase", &voice->phase);
        rp_state_u32(state, "step", &voice->step);
    }
    rp_state_end(state);
}
