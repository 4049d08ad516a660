/* The synthesizer, and tunes on it. */
#include "engines/kit/tune.h"

#include <greatest.h>
#include <stdlib.h>

enum { SECOND = MIXER_RATE_HZ, ROW = 1000, A_440_HZ = 69 };

static const mixer_instrument organ = {WAVE_SINE, 100, 0, 16};

static int cycles_in(const int16_t *samples, size_t frames)
{
    int count = 0;
    for (size_t i = 1; i < frames; i++)
        count += samples[i - 1] < 0 && samples[i] >= 0;
    return count;
}

static int peak_of(const int16_t *samples, size_t frames)
{
    int peak = 0;
    for (size_t i = 0; i < frames; i++)
        peak = abs(samples[i]) > peak ? abs(samples[i]) : peak;
    return peak;
}

TEST notes_have_their_pitch(void)
{
    static const struct {
        const char *notes;
        int hertz;
    } cases[] = {{"A-4 ", 440}, {"A-2 ", 110}, {"C-4 ", 262}, {"F#5 ", 740}, {"B-6 ", 1976}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        int16_t samples[SECOND];
        tune music = {SECOND, {{organ, cases[i].notes}}};
        tune_render(&music, &(uint64_t){0}, &(mixer){0}, samples, SECOND);
        ASSERT(abs(cycles_in(samples, SECOND) - cases[i].hertz) <= 1);
    }
    PASS();
}

TEST a_note_swells_and_dies_away_to_silence(void)
{
    for (int wave = 0; wave < WAVE_COUNT; wave++) {
        int16_t samples[SECOND];
        mixer synth = {0};
        mixer_play(&synth, 0, &(mixer_instrument){(mixer_wave)wave, 200, 9, 11}, 96);
        mixer_render(&synth, samples, SECOND);
        ASSERT(peak_of(samples + 800, 400) > 10 * peak_of(samples, 10));
        ASSERT_EQ(0, peak_of(samples + SECOND - ROW, ROW));
    }
    PASS();
}

TEST what_is_too_loud_is_clipped_and_does_not_wrap(void)
{
    int16_t one[ROW];
    int16_t all[ROW];
    mixer solo = {0};
    mixer choir = {0};
    mixer_play(&solo, 0, &organ, A_440_HZ);
    for (size_t voice = 0; voice < MIXER_VOICE_COUNT; voice++)
        mixer_play(&choir, voice, &organ, A_440_HZ);
    mixer_render(&solo, one, ROW);
    mixer_render(&choir, all, ROW);
    ASSERT_EQ(-INT16_MIN, peak_of(all, ROW));
    for (size_t i = 0; i < ROW; i++)
        ASSERT_EQ(one[i] < 0, all[i] < 0);
    PASS();
}

TEST a_track_starts_its_notes_on_their_rows_and_repeats(void)
{
    int16_t samples[4][ROW];
    tune music = {ROW, {{{WAVE_TRIANGLE, 100, 0, 6}, "... A-4 "}}};
    tune_render(&music, &(uint64_t){0}, &(mixer){0}, (int16_t *)samples, sizeof samples / 2);
    ASSERT_EQ(0, peak_of(samples[0], ROW));
    ASSERT(peak_of(samples[1], 2) > 0);
    ASSERT_EQ(0, peak_of(samples[2], ROW));
    ASSERT(peak_of(samples[3], 2) > 0);
    PASS();
}

TEST the_sound_is_the_same_however_it_is_split(void)
{
    static const size_t piece_sizes[] = {1, 7, 220, 256, 999, ROW, 4097};
    static const tune music = {ROW,
                               {{{WAVE_SINE, 60, 5, 12}, "A-4 C#5 ... "},
                                {{WAVE_TRIANGLE, 60, 2, 7}, "E-2 ... "},
                                {{WAVE_NOISE, 60, 4, 8}, "C-7 ... ... ... ... "}}};
    int16_t whole[SECOND];
    mixer whole_synth = {0};
    tune_render(&music, &(uint64_t){0}, &whole_synth, whole, SECOND);
    ASSERT(peak_of(whole, SECOND) > 5000);

    for (size_t i = 0; i < sizeof piece_sizes / sizeof piece_sizes[0]; i++) {
        int16_t pieces[SECOND];
        mixer synth = {0};
        for (uint64_t position = 0; position < SECOND;) {
            size_t left = SECOND - (size_t)position;
            size_t size = left < piece_sizes[i] ? left : piece_sizes[i];
            tune_render(&music, &position, &synth, pieces + position, size);
        }
        ASSERT_MEM_EQ(whole, pieces, sizeof whole);
        ASSERT_MEM_EQ(&whole_synth, &synth, sizeof synth);
    }
    PASS();
}

SUITE(mixer_suite)
{
    RUN_TEST(notes_have_their_pitch);
    RUN_TEST(a_note_swells_and_dies_away_to_silence);
    RUN_TEST(what_is_too_loud_is_clipped_and_does_not_wrap);
    RUN_TEST(a_track_starts_its_notes_on_their_rows_and_repeats);
    RUN_TEST(the_sound_is_the_same_however_it_is_split);
}
