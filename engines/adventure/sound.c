/* A slow waltz over the surf, and effects of one or two notes. */
#include "engines/adventure/sound.h"

#include "engines/kit/tune.h"

/* Six rows make a bar. */
static const tune waltz = {
    .row_frames = MIXER_RATE_HZ * 3 / 10,
    .tracks = {
        {{WAVE_SINE, 34, 6, 13},
         "E-5 ... ... D-5 C-5 ... A-4 ... ... ... C-5 D-5 "
         "E-5 ... G-5 ... E-5 ... D-5 ... ... ... ... ... "
         "C-5 ... ... B-4 A-4 ... F-5 ... E-5 ... C-5 ... "
         "B-4 ... ... C-5 G#4 ... A-4 ... ... ... ... ... "
         "A-5 ... ... G-5 E-5 ... F-5 ... ... ... E-5 F-5 "
         "G-5 ... E-5 ... C-5 ... D-5 ... ... ... B-4 ... "
         "C-5 ... E-5 ... A-5 ... F-5 ... ... E-5 D-5 ... "
         "E-5 ... D-5 ... B-4 ... A-4 ... ... ... ... ... "},
        {{WAVE_TRIANGLE, 30, 6, 13},
         "A-2 ... E-3 ... C-4 ... F-2 ... C-3 ... A-3 ... "
         "C-3 ... G-3 ... E-4 ... G-2 ... D-3 ... B-3 ... "
         "A-2 ... E-3 ... C-4 ... D-3 ... A-3 ... F-3 ... "
         "E-2 ... B-2 ... E-3 ... A-2 ... E-3 ... A-3 ... "},
        {{WAVE_NOISE, 40, 14, 15},
         "C-5 ... ... ... ... ... ... ... ... ... ... ... ... ... ... ... ... ... ... "},
    }};

enum { STEP_VOICE = 3, EFFECT_VOICE };

/* A second note swells more slowly than the first, and so seems to follow it. */
static const struct {
    mixer_instrument instrument;
    int32_t note;
} effects[][2] = {
    [EFFECT_STEP] = {{{WAVE_NOISE, 70, 3, 7}, 76}},
    [EFFECT_CLICK] = {{{WAVE_TRIANGLE, 30, 2, 7}, 84}},
    [EFFECT_TAKE] = {{{WAVE_SINE, 40, 3, 10}, 81}, {{WAVE_SINE, 90, 11, 12}, 88}},
    [EFFECT_DOOR] = {{{WAVE_TRIANGLE, 80, 4, 10}, 40}, {{WAVE_NOISE, 80, 4, 9}, 70}},
    [EFFECT_POUR] = {{{WAVE_SINE, 50, 6, 10}, 62}, {{WAVE_NOISE, 60, 11, 12}, 96}},
    [EFFECT_FLARE] = {{{WAVE_NOISE, 120, 9, 12}, 84}, {{WAVE_SINE, 70, 12, 13}, 76}},
    [EFFECT_HORN] = {{{WAVE_TRIANGLE, 70, 11, 14}, 45}, {{WAVE_TRIANGLE, 50, 11, 14}, 52}},
};

void sound_play(sound *heard, effect kind)
{
    size_t voice = kind == EFFECT_STEP ? STEP_VOICE : EFFECT_VOICE;
    for (size_t i = 0; i < 2 && effects[kind][i].note; i++)
        mixer_play(&heard->synth, voice + i, &effects[kind][i].instrument, effects[kind][i].note);
}

void sound_render(sound *heard, int16_t *samples, size_t frames)
{
    tune_render(&waltz, &heard->tune_position, &heard->synth, samples, frames);
}

void sound_visit(sound *heard, rp_state *state)
{
    rp_state_u64(state, "tune_position", &heard->tune_position);
    mixer_visit(&heard->synth, state);
}
