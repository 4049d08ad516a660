/* A game with threads: `game SCENE [WORD]`. SLOWNESS makes its work take that many times as long,
 * and BUG changes what a worker computes. */
#ifndef TEST_BACKENDS_THREADS_GAME_H
#define TEST_BACKENDS_THREADS_GAME_H

#include "test/support/either_sound.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum { FRAMES = 24, FRAME_MS = 16 };

typedef struct scene {
    const char *name;
    void (*play)(void);
} scene;

extern const scene shape_scenes[], primitive_scenes[], trouble_scenes[], sound_scenes[];
extern const char *scene_word;

void play_generated(void);

/* Computes for about 10 microseconds a unit, and calls nothing. */
uint32_t work(uint32_t units, uint32_t seed);

/* Polls, and presents a picture that holds the value; and the same with a frame's delay. */
void present(uint32_t value);
void frame(uint32_t value);

/* Prints a line for the test, after the time. */
void say(const char *format, ...) __attribute__((format(printf, 1, 2)));

pthread_t spawn(void *(*function)(void *), void *user);
sound_device open_sound(int rate_hz, Uint8 channels, Uint16 frames, SDL_AudioCallback fill);

#endif
