/* The game as an engine, in the loop of action games: each frame measures how long the last one
 * took, and moves the world on by that much. */
#include "engines/city/city.h"

#include "engines/city/sound.h"
#include "engines/city/view.h"

#include <string.h>

typedef struct crosstown {
    game play; /* first, so that a pointer to the whole is one to the game */
    view seen;
} crosstown;

static void render_sound(void *user, int16_t *samples, size_t frames)
{
    game *play = user;
    if (play->paused)
        memset(samples, 0, frames * sizeof *samples);
    else
        tune_render(&city_tune, &play->tune_position, &play->synth, samples, frames);
}

static void *create(rp_system *system)
{
    crosstown *whole = calloc(1, sizeof *whole);
    if (!whole)
        rp_fail(system, RP_FAILED, "out of memory");
    if (!whole || !game_open(&whole->play, system)) {
        free(whole);
        return NULL;
    }
    view_prepare(&whole->seen);
    rp_audio_start(system, &(rp_audio_format){.rate_hz = MIXER_RATE_HZ, .channels = 1},
                   render_sound, &whole->play);
    return whole;
}

static void draw(void *user, rp_phase phase, rp_frame *frame)
{
    (void)phase;
    crosstown *whole = user;
    *frame = view_render(&whole->seen, &whole->play);
}

static void visit(void *user, rp_state *state)
{
    game_describe(user, state);
}

static void handle_event(void *user, rp_phase phase, const rp_event *event)
{
    game *play = user;
    if (phase != RP_INTRO && !play->started)
        game_start(play);
    game_press(play, controls_pressed(&play->bound, event));
}

static rp_next idle(void *user)
{
    game *play = user;
    const uint64_t spent_us = rp_now_us(play->system) - play->updated_at_us;
    if (spent_us < play->frame_us)
        rp_delay_us(play->system, play->frame_us - spent_us);
    return RP_ACTION;
}

static rp_next intro(void *user)
{
    game *play = user;
    idle(play);
    game_update(play);
    return play->started ? RP_IDLE : RP_INTRO;
}

static rp_next action(void *user)
{
    game *play = user;
    if (!play->started)
        game_start(play); /* the VM has skipped the title */
    game_update(play);
    if (play->quitting)
        return RP_QUIT;
    return play->paused ? RP_PAUSE : RP_IDLE;
}

static rp_next paused(void *user)
{
    idle(user);
    return action(user);
}

static bool at_title(void *user, rp_phase phase)
{
    (void)user;
    return phase == RP_INTRO;
}

const rp_engine city_engine = {
    RP_ENGINE_HEAD,
    .name = "city",
    .description = "Crosstown, a driving game with missions",
    .version = "1.0",
    .settings = city_settings,
    .data_endings = ".mission",
    .create = create,
    .destroy = free,
    .draw = draw,
    .state = visit,
    .event = handle_event,
    .intro = intro,
    .action = action,
    .idle = idle,
    .pause = paused,
    .draws_from_state_alone = true,
    .at_title = at_title,
};
