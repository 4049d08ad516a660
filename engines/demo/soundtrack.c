/* Four bars in D minor, to which each pattern adds voices, until the last takes most away. */
#include "engines/demo/soundtrack.h"

#include "engines/demo/tempo.h"
#include "engines/kit/tune.h"

enum {
    TICK_FRAMES = MIXER_RATE_HZ / TICKS_PER_SECOND,
    ROW_FRAMES = TICKS_PER_ROW * TICK_FRAMES,
    PATTERN_FRAMES = 64 * ROW_FRAMES
};

enum { ARPEGGIO = 1, PAD = 2, BASS = 4, KICK = 8, HAT = 16, SNARE = 32, LEAD = 64, ECHO = 128 };

/* A line is a bar. The tracks are in the order of the bits above. */
static const tune all_voices = {
    .row_frames = ROW_FRAMES,
    .tracks = {
        {{WAVE_TRIANGLE, 26, 4, 11},
         "D-4 A-4 D-5 F-5 A-4 D-5 E-5 A-4 D-4 A-4 D-5 F-5 A-5 F-5 E-5 D-5 "
         "A#3 F-4 A#4 D-5 F-4 A#4 C-5 F-4 A#3 F-4 A#4 D-5 F-5 D-5 C-5 A#4 "
         "F-4 A-4 C-5 F-5 A-4 C-5 G-5 C-5 F-4 A-4 C-5 F-5 A-5 G-5 F-5 C-5 "
         "C-4 G-4 C-5 E-5 G-4 C-5 D-5 G-4 C-4 G-4 C-5 E-5 G-5 E-5 C#5 A-4 "},
        {{WAVE_SINE, 40, 12, 15},
         "F-3 ... ... ... ... ... ... ... A-3 ... ... ... ... ... ... ... "
         "F-3 ... ... ... ... ... ... ... D-3 ... ... ... ... ... ... ... "
         "A-3 ... ... ... ... ... ... ... F-3 ... ... ... ... ... ... ... "
         "G-3 ... ... ... ... ... ... ... E-3 ... ... ... ... ... ... ... "},
        {{WAVE_SAW, 52, 4, 12},
         "D-2 ... D-2 D-3 ... D-2 D-3 ... D-2 ... D-2 D-3 ... D-2 C-3 ... "
         "A#1 ... A#1 A#2 ... A#1 A#2 ... A#1 ... A#1 A#2 ... A#1 C-2 ... "
         "F-2 ... F-2 F-3 ... F-2 F-3 ... F-2 ... F-2 F-3 ... F-2 E-2 ... "
         "C-2 ... C-2 C-3 ... C-2 C-3 ... C-2 ... C-2 C-3 ... A-1 C#2 ... "},
        {{WAVE_SINE, 96, 2, 10}, "D-2 ... ... ... "},
        {{WAVE_NOISE, 20, 1, 8}, "... ... A-8 ... ... ... A-8 A-8 "},
        {{WAVE_NOISE, 54, 1, 10}, "... ... ... ... C-8 ... ... ... "},
        {{WAVE_SAW, 40, 6, 13},
         "A-4 ... ... D-5 ... ... E-5 ... F-5 ... ... ... E-5 ... D-5 ... "
         "F-5 ... ... ... ... ... D-5 ... A#4 ... ... ... C-5 ... D-5 ... "
         "C-5 ... ... F-5 ... ... G-5 ... A-5 ... ... ... G-5 ... F-5 ... "
         "G-5 ... ... ... ... ... E-5 ... C-5 ... ... ... E-5 ... ... ... "
         "D-5 ... ... F-5 ... ... A-5 ... D-6 ... ... ... C-6 ... A-5 ... "
         "A#5 ... ... ... ... ... A-5 ... F-5 ... ... ... G-5 ... A-5 ... "
         "A-5 ... ... G-5 ... ... F-5 ... C-5 ... ... ... F-5 ... A-5 ... "
         "G-5 ... ... ... ... ... E-5 ... G-5 ... ... ... E-5 ... C#5 ... "},
        {{WAVE_SINE, 18, 5, 12},
         "... ... D-6 ... ... A-5 ... ... ... ... F-6 ... ... A-5 ... ... "
         "... ... D-6 ... ... F-5 ... ... ... ... C-6 ... ... F-5 ... ... "
         "... ... C-6 ... ... A-5 ... ... ... ... F-6 ... ... A-5 ... ... "
         "... ... C-6 ... ... G-5 ... ... ... ... E-6 ... ... G-5 ... ... "},
    }};

enum { GROOVE = ARPEGGIO | PAD | BASS | KICK | HAT | SNARE };

static const uint8_t patterns[] = {
    ARPEGGIO | PAD | ECHO, GROOVE,     GROOVE | LEAD, GROOVE | LEAD | ECHO,
    GROOVE | LEAD | ECHO,  PAD | ECHO,
};

void soundtrack_render(soundtrack *music, int16_t *samples, size_t frames)
{
    while (frames > 0) {
        const uint64_t number = music->position / PATTERN_FRAMES;
        const uint8_t voices = patterns[number % sizeof patterns];
        tune heard = all_voices;
        for (size_t i = 0; i < MIXER_VOICE_COUNT; i++) {
            if (!(voices >> i & 1))
                heard.tracks[i].notes = "... ";
        }
        const size_t left = PATTERN_FRAMES - (size_t)(music->position % PATTERN_FRAMES);
        const size_t count = frames < left ? frames : left;
        tune_render(&heard, &music->position, &music->synth, samples, count);
        samples += count;
        frames -= count;
    }
}

void soundtrack_seek(soundtrack *music, int32_t tick)
{
    *music = (soundtrack){.position = (uint64_t)tick * TICK_FRAMES};
}

void soundtrack_visit(soundtrack *music, rp_state *state)
{
    rp_state_begin_group(state, "music");
    rp_state_u64(state, "position", &music->position);
    mixer_visit(&music->synth, state);
    rp_state_end(state);
}
