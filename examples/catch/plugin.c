/* Catch as an engine of the VM. Each loop of plain.c has become a step that returns, and the
 * variables that lived on the stack have moved into the state. */
#include "rules.h"

#include <reprise/engine.h>

#include <stdlib.h>

typedef struct engine {
    rp_system *system;
    catch_game game;
    int32_t intro_frame;
    uint32_t due_ms;
} engine;

static void make_sound(void *user, int16_t *samples, size_t frames)
{
    game_make_sound(user, samples, frames);
}

static void *create(rp_system *system)
{
    engine *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->system = system;
    game_start(&self->game, (uint32_t)rp_seed(system, "apples"));
    rp_audio_start(system, &(rp_audio_format){SOUND_RATE_HZ, 1, SOUND_BLOCK_FRAMES}, make_sound,
                   &self->game);
    return self;
}

/* The VM has taken the quit event, and Escape in the intro. */
static void handle(void *user, rp_phase phase, const rp_event *event)
{
    engine *self = user;
    if (event->type == RP_EVENT_KEY_DOWN && event->code == RP_KEY_LETTER('P') && phase != RP_INTRO)
        self->game.paused = !self->game.paused;
}

static rp_next intro(void *user)
{
    engine *self = user;
    rp_delay_ms(self->system, INTRO_FRAME_MS);
    return ++self->intro_frame < INTRO_FRAMES ? RP_INTRO : RP_ACTION;
}

static rp_next action(void *user)
{
    engine *self = user;
    const uint8_t *keys = rp_controls(self->system)->keys;
    self->due_ms = rp_now_ms(self->system) + FRAME_MS;
    game_update(&self->game, keys[RP_KEY_RIGHT] - keys[RP_KEY_LEFT]);
    if (self->game.lives <= 0)
        return RP_QUIT;
    return self->game.paused ? RP_PAUSE : RP_IDLE;
}

static rp_next idle(void *user)
{
    engine *self = user;
    if (rp_now_ms(self->system) >= self->due_ms)
        return RP_ACTION;
    rp_delay_ms(self->system, WAIT_STEP_MS);
    return RP_IDLE;
}

static rp_next pause_game(void *user)
{
    engine *self = user;
    rp_delay_ms(self->system, PAUSE_FRAME_MS);
    return self->game.paused ? RP_PAUSE : RP_IDLE;
}

static void draw(void *user, rp_phase phase, rp_frame *frame)
{
    engine *self = user;
    if (rp_controls(self->system)->quit)
        return; /* plain.c shows nothing more either */
    if (phase == RP_INTRO)
        game_draw_intro(&self->game, self->intro_frame);
    else
        game_draw(&self->game);
    *frame = (rp_frame){self->game.pixels, WIDTH, HEIGHT, .format = RP_PIXEL_XRGB8888};
}

/* All of the state, so that a keyframe can restore it. What is loaded may be anything. */
static void describe(void *user, rp_state *state)
{
    engine *self = user;
    catch_game *game = &self->game;
    rp_state_range(state, "intro_frame", &self->intro_frame, 0, INTRO_FRAMES);
    rp_state_u32(state, "due_ms", &self->due_ms);
    rp_state_u32(state, "luck", &game->luck);
    rp_state_range(state, "basket_x", &game->basket_x, 0, WIDTH);
    rp_state_range(state, "score", &game->score, 0, INT16_MAX);
    rp_state_range(state, "lives", &game->lives, 0, LIVES);
    rp_state_bool(state, "paused", &game->paused);
    rp_state_i32(state, "beep_frames_left", &game->beep_frames_left);
    rp_state_range(state, "beep_period_frames", &game->beep_period_frames, 1, SOUND_RATE_HZ);
    rp_state_begin_list(state, "apples", APPLE_COUNT, APPLE_COUNT);
    for (int i = 0; i < APPLE_COUNT; i++) {
        rp_state_range(state, "x", &game->apples[i].x, 0, WIDTH);
        rp_state_range(state, "y", &game->apples[i].y, -HEIGHT, HEIGHT);
    }
    rp_state_end(state);
}

const rp_engine *rp_plugin_engine(void)
{
    static const rp_engine table = {
        RP_ENGINE_HEAD,    .name = "catch", .description = "catch the falling apples",
        .create = create,  .destroy = free, .draw = draw,
        .state = describe, .event = handle, .intro = intro,
        .action = action,  .idle = idle,    .pause = pause_game,
    };
    return &table;
}
