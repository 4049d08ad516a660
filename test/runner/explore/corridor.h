/* A game that crashes behind four doors. The keys W, A, S and D open them in turn, and any other
 * key leads back to the start. Its background never rests, and its music never stops.
 *
 * CORRIDOR_SHOWS in the environment says what tells of an open door: `picture` (a lamp moves on),
 * `sound` (a chime of its own), or anything else for nothing. */
#ifndef TEST_RUNNER_EXPLORE_CORRIDOR_H
#define TEST_RUNNER_EXPLORE_CORRIDOR_H

#include <stddef.h>
#include <stdint.h>

enum { CORRIDOR_WIDTH = 96, CORRIDOR_HEIGHT = 48, CORRIDOR_RATE_HZ = 22050 };

/* A zeroed one is at the start. */
typedef struct corridor {
    int32_t doors; /* that are open */
    uint32_t frames;
    uint32_t noise; /* which every key stirs */
    uint32_t music_phase, chime_phase, chime_step, chime_frames_left;
} corridor;

typedef struct corridor_box {
    int32_t x, y, width, height;
    uint32_t colour; /* 0xRRGGBB */
} corridor_box;

typedef void corridor_fill(void *user, corridor_box box);

/* Takes a capital letter, or 0 for any other key. */
void corridor_press(corridor *self, int letter);

/* Moves on by a frame. */
void corridor_draw(corridor *self, corridor_fill *fill, void *user);

/* One channel. */
void corridor_play(corridor *self, int16_t *samples, size_t frames);

#endif
