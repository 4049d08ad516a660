/* Starts a tune's notes on the exact frame of their row. */
#include "engines/kit/tune.h"

#include <string.h>

enum { ROW_CHARACTERS = 4 };

static int32_t note_number(const char *name)
{
    static const int32_t semitones_above_c[] = {9, 11, 0, 2, 4, 5, 7};
    return 12 * (name[2] - '0' + 1) + semitones_above_c[name[0] - 'A'] + (name[1] == '#');
}

static void start_row(const tune *music, uint64_t row, mixer *synth)
{
    for (size_t voice = 0; voice < MIXER_VOICE_COUNT && music->tracks[voice].notes; voice++) {
        const tune_track *track = &music->tracks[voice];
        size_t row_count = strlen(track->notes) / ROW_CHARACTERS;
        const char *name = track->notes + row % row_count * ROW_CHARACTERS;
        if (name[0] != '.')
            mixer_play(synth, voice, &track->instrument, note_number(name));
    }
}

void tune_render(const tune *music, uint64_t *position, mixer *synth, int16_t *samples,
                 size_t frames)
{
    while (frames > 0) {
        size_t left_in_row = music->row_frames - (size_t)(*position % music->row_frames);
        if (left_in_row == music->row_frames)
            start_row(music, *position / music->row_frames, synth);

        size_t count = frames < left_in_row ? frames : left_in_row;
        mixer_render(synth, samples, count);
        *position += count;
        samples += count;
        frames -= count;
    }
}
