/* A game with music and a timer, in which the tests plant shifts and real changes. The words of the
 * variable HOPPER say which build it is. F is a frame of play.
 *
 *     load=F,N    N frames of a still picture before F     spin=F,N    the same, but they move
 *     wait=F,MS   a delay before F                         pace=MS     the delay of each frame
 *     still       nothing moves but the hero               stateless   no state is described
 *     timer=N     the timer sets the pitch of the music; with 1 it also blinks, with 2 it counts
 *     start=MS    a delay before the music and the timer start
 *     grid        each frame ends on the next 60th of a second, in delays of 1 ms
 *
 * These change the game from F on: speed=F, jump=F, colour=F, tune=F, tick=F and slow=F. glitch=F
 * draws that one frame wrong. */
#ifndef TEST_RUNNER_SHIFTS_HOPPER_H
#define TEST_RUNNER_SHIFTS_HOPPER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { WIDTH = 64, HEIGHT = 16, SOUND_RATE_HZ = 8000, SOUND_BLOCK = 128, TICK_MS = 35 };

typedef struct hopper {
    void (*delay)(struct hopper *self, uint32_t duration_ms);
    uint64_t (*now_us)(struct hopper *self);

    int32_t frame, loaded;
    int32_t x, y, rise;
    bool walks, jumps;
    int32_t ticks;
    uint32_t phase, beep_left;
    uint32_t pixels[WIDTH * HEIGHT];
} hopper;

/* The first number of a word, or `fallback`. */
int32_t hopper_setting(const char *name, int32_t fallback);

/* Whether the next step plays. One that loads takes no input. */
bool hopper_is_playing(const hopper *self);

/* Each frame has one of each. */
void hopper_step(hopper *self);
void hopper_pace(hopper *self);

void hopper_tick(hopper *self);
void hopper_make_sound(hopper *self, int16_t *samples, size_t count);

#endif
