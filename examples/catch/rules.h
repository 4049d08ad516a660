/* Catch, a small game: its rules, picture and sound. The programs beside this file share it,
 * and differ only in their loop. */
#ifndef CATCH_RULES_H
#define CATCH_RULES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    WIDTH = 160,
    HEIGHT = 120,
    SOUND_RATE_HZ = 22050,
    SOUND_BLOCK_FRAMES = 512,

    INTRO_FRAMES = 30,
    INTRO_FRAME_MS = 40,
    FRAME_MS = 20,
    PAUSE_FRAME_MS = 50,
    WAIT_STEP_MS = 5,

    APPLE_COUNT = 3,
    LIVES = 5
};

typedef struct apple {
    int32_t x, y;
} apple;

typedef struct catch_game {
    uint32_t luck;
    int32_t basket_x, score, lives;
    apple apples[APPLE_COUNT];
    bool paused;
    int32_t beep_frames_left, beep_period_frames;
    uint32_t pixels[HEIGHT][WIDTH]; /* XRGB8888 */
} catch_game;

void game_start(catch_game *game, uint32_t seed);

/* `direction` is -1 for left, 1 for right, or 0. */
void game_update(catch_game *game, int direction);

void game_draw_intro(catch_game *game, int frame);
void game_draw(catch_game *game);
void game_make_sound(catch_game *game, int16_t *samples, size_t frames);

#endif
