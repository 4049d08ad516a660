/* Plays music that is written as in a tracker, on the first voices of a mixer. */
#ifndef ENGINES_KIT_TUNE_H
#define ENGINES_KIT_TUNE_H

#include "engines/kit/mixer.h"

/* Each row of `notes` has four characters: "A-4 ", "C#5 ", or "... " for no new note. A track
 * repeats when it ends, whatever the length of the others. */
typedef struct tune_track {
    mixer_instrument instrument;
    const char *notes;
} tune_track;

/* Track N plays on voice N. The tracks end at the first without notes. */
typedef struct tune {
    uint32_t row_frames;
    tune_track tracks[MIXER_VOICE_COUNT];
} tune;

/* Like mixer_render(), with the tune's notes started on time. `position` counts the frames since
 * the tune began, and is advanced. */
void tune_render(const tune *music, uint64_t *position, mixer *synth, int16_t *samples,
                 size_t frames);

#endif
