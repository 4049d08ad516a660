/* Apples fall, and the basket catches them. Each one that is missed costs a life. */
#include "rules.h"

enum {
    GROUND_Y = 112,
    BASKET_Y = 104,
    BASKET_WIDTH = 28,
    BASKET_SPEED = 3,
    APPLE_SIDE = 6,
    APPLE_GAP = 50,

    BEEP_FRAMES = 2000,
    HIGH_PERIOD_FRAMES = 25,
    LOW_PERIOD_FRAMES = 150,
    BEEP_LEVEL = 3000,

    SKY = 0x1d2b53,
    GRASS = 0x2e8b57,
    WICKER = 0xc8965a,
    RED = 0xe8453c,
    WHITE = 0xf4f1e8
};

static apple new_apple(catch_game *game, int32_t y)
{
    game->luck = game->luck * 1664525U + 1013904223U;
    return (apple){(int32_t)(game->luck >> 16) % (WIDTH - APPLE_SIDE), y};
}

void game_start(catch_game *game, uint32_t seed)
{
    *game = (catch_game){.luck = seed,
                         .basket_x = (WIDTH - BASKET_WIDTH) / 2,
                         .lives = LIVES,
                         .beep_period_frames = LOW_PERIOD_FRAMES};
    for (int i = 0; i < APPLE_COUNT; i++)
        game->apples[i] = new_apple(game, -i * APPLE_GAP);
}

static void land(catch_game *game, apple *fallen)
{
    const bool caught =
        fallen->x + APPLE_SIDE > game->basket_x && fallen->x < game->basket_x + BASKET_WIDTH;
    if (caught)
        game->score++;
    else
        game->lives--;
    game->beep_frames_left = BEEP_FRAMES;
    game->beep_period_frames = caught ? HIGH_PERIOD_FRAMES : LOW_PERIOD_FRAMES;
    *fallen = new_apple(game, BASKET_Y - APPLE_COUNT * APPLE_GAP);
}

void game_update(catch_game *game, int direction)
{
    const int32_t moved_x = game->basket_x + direction * BASKET_SPEED;
    if (moved_x >= 0 && moved_x <= WIDTH - BASKET_WIDTH)
        game->basket_x = moved_x;
    for (int i = 0; i < APPLE_COUNT; i++) {
        if (++game->apples[i].y == BASKET_Y)
            land(game, &game->apples[i]);
    }
}

static void fill(catch_game *game, int left, int top, int width, int height, uint32_t colour)
{
    for (int y = top < 0 ? 0 : top; y < top + height && y < HEIGHT; y++) {
        for (int x = left; x < left + width && x < WIDTH; x++)
            game->pixels[y][x] = colour;
    }
}

static void draw_apple(catch_game *game, int x, int y)
{
    fill(game, x, y + 1, APPLE_SIDE, APPLE_SIDE - 2, RED);
    fill(game, x + 1, y, APPLE_SIDE - 2, APPLE_SIDE, RED);
    fill(game, x + APPLE_SIDE / 2, y - 2, 1, 2, GRASS);
}

void game_draw_intro(catch_game *game, int frame)
{
    const int risen = (HEIGHT - GROUND_Y) * frame / INTRO_FRAMES;
    fill(game, 0, 0, WIDTH, HEIGHT, SKY);
    fill(game, 0, HEIGHT - risen, WIDTH, risen, GRASS);
    for (int i = 0; i < frame; i += 2)
        draw_apple(game, 5 + i * WIDTH / INTRO_FRAMES, HEIGHT / 2);
}

void game_draw(catch_game *game)
{
    fill(game, 0, 0, WIDTH, GROUND_Y, SKY);
    fill(game, 0, GROUND_Y, WIDTH, HEIGHT - GROUND_Y, GRASS);
    for (int i = 0; i < APPLE_COUNT; i++)
        draw_apple(game, game->apples[i].x, game->apples[i].y);
    fill(game, game->basket_x, BASKET_Y, BASKET_WIDTH, GROUND_Y - BASKET_Y, WICKER);
    for (int i = 0; i < game->lives; i++)
        fill(game, WIDTH - 6 - 5 * i, 3, 3, 3, RED);
    for (int i = 0; i < game->score; i++)
        fill(game, 3 + 2 * i, 3, 1, 3, WHITE);
    if (game->paused) {
        fill(game, WIDTH / 2 - 9, HEIGHT / 2 - 10, 6, 20, WHITE);
        fill(game, WIDTH / 2 + 3, HEIGHT / 2 - 10, 6, 20, WHITE);
    }
}

void game_make_sound(catch_game *game, int16_t *samples, size_t frames)
{
    for (size_t i = 0; i < frames; i++) {
        samples[i] = 0;
        if (game->beep_frames_left <= 0)
            continue;
        const int32_t phase = game->beep_frames_left-- % game->beep_period_frames;
        samples[i] = 2 * phase < game->beep_period_frames ? BEEP_LEVEL : -BEEP_LEVEL;
    }
}
