/* Adds up the game's sound devices, since a run has one stream of sound to check and to play. */
#ifndef BACKENDS_SOUND_MIXER_H
#define BACKENDS_SOUND_MIXER_H

#include <reprise/system.h>

typedef struct sound_source sound_source;
struct sound_source {
    rp_audio_format format;                     /* with a block size */
    void (*fill)(void *user, int16_t *samples); /* one block, which is silent beforehand */
    void *user;

    /* The rest is the mixer's. */
    sound_source *next;
    int16_t *block;
    size_t next_frame; /* in the block */
    uint32_t phase;    /* how far it is towards that frame, in parts of the stream's rate */
};

/* A zeroed one has no sources. The first is the one with the most samples a second. The stream has
 * its format, and gets its blocks unchanged. */
typedef struct sound_mixer {
    sound_source *first;
} sound_mixer;

/* The source must not move until it is removed. False where memory ran out. */
bool mixer_add(sound_mixer *self, sound_source *source);

/* It may be one that was never added. */
void mixer_remove(sound_mixer *self, sound_source *source);

/* Fills one block of the first source's format, which is silent beforehand. */
void mixer_fill(sound_mixer *self, int16_t *samples);

#endif
