/* The game as an engine, in the loop of the classic adventures: logic at 12.5 Hz, input every
 * 10 ms in between, and a 50 Hz timer for the palette. */
#include "engines/adventure/adventure.h"

#include "engines/adventure/controls.h"
#include "engines/adventure/view.h"
#include "engines/kit/fixed.h"

#include <stdlib.h>
#include <string.h>

enum {
    POLL_US = 10000,
    PULSE_US = 20000,
    PAUSED_FRAME_US = 40000,
    USUAL_WALK_SPEED = 2,
    FASTEST_WALK_SPEED = 20
};

typedef struct adventure {
    game play;
    view seen;
} adventure;

static game *game_of(void *user)
{
    return &((adventure *)user)->play;
}

static void pulse(void *user)
{
    game *play = user;
    if (play->overlay == OVERLAY_PAUSE)
        return;
    play->pulses++;
    play->light = clamp(play->light + (play->now.next_room == NONE ? 1 : -1), 0, FULL_LIGHT);
}

static void render_sound(void *user, int16_t *samples, size_t frames)
{
    game *play = user;
    if (play->overlay == OVERLAY_PAUSE)
        memset(samples, 0, frames * sizeof *samples);
    else
        sound_render(&play->heard, samples, frames);
}

static void *create(rp_system *system)
{
    adventure *whole = calloc(1, sizeof *whole);
    if (!whole) {
        rp_fail(system, RP_FAILED, "out of memory");
        return NULL;
    }
    game *play = &whole->play;
    play->system = system;
    play->cat_whim = rp_random_source(system, "cat");
    play->crab_whim = rp_random_source(system, "crab");
    play->walk_speed =
        rp_setting_int(system, "walk-speed", USUAL_WALK_SPEED, 1, FASTEST_WALK_SPEED);
    play->now = world_new();
    play->light = FULL_LIGHT;
    view_init(&whole->seen);

    rp_timer *timer = rp_timer_add(system, "palette", pulse, play);
    if (!timer || !play->cat_whim || !play->crab_whim) {
        free(whole);
        return NULL;
    }
    rp_timer_set(timer, PULSE_US);
    rp_audio_start(system, &(rp_audio_format){.rate_hz = MIXER_RATE_HZ, .channels = 1},
                   render_sound, play);
    return whole;
}

static void draw(void *user, rp_phase phase, rp_frame *frame)
{
    adventure *whole = user;
    *frame = view_draw(&whole->seen, &whole->play, phase == RP_INTRO);
}

static void visit(void *user, rp_state *state)
{
    game_visit(game_of(user), state);
}

static void handle_event(void *user, rp_phase phase, const rp_event *event)
{
    game *play = game_of(user);
    const bool pressed = event->type == RP_EVENT_MOUSE_DOWN || event->type == RP_EVENT_KEY_DOWN;
    if (phase != RP_INTRO)
        controls_handle(play, event);
    else if (pressed && play->intro_ticks == TITLE_TICKS)
        play->intro_ticks++;
}

static rp_next intro(void *user)
{
    game *play = game_of(user);
    rp_delay_us(play->system, TICK_US);
    play->ticks++;
    if (play->intro_ticks < INTRO_TICKS) {
        play->intro_ticks += play->intro_ticks != TITLE_TICKS;
        return RP_INTRO;
    }
    play->light = 0;
    return RP_ACTION;
}

static rp_next action(void *user)
{
    game *play = game_of(user);
    if (play->overlay != OVERLAY_NONE)
        return RP_PAUSE;
    play->tick_due_us = rp_now_us(play->system) + TICK_US;
    game_tick(play);
    return RP_IDLE;
}

static rp_next idle(void *user)
{
    game *play = game_of(user);
    uint64_t now_us = rp_now_us(play->system);
    uint64_t left_us = play->tick_due_us > now_us ? play->tick_due_us - now_us : 0;
    if (left_us <= POLL_US) {
        rp_delay_us(play->system, left_us);
        return RP_ACTION;
    }
    int32_t light = play->light;
    rp_delay_us(play->system, POLL_US);
    return play->light == light ? RP_IDLE : RP_IDLE | RP_REDRAW;
}

static rp_next paused(void *user)
{
    game *play = game_of(user);
    rp_delay_us(play->system, PAUSED_FRAME_US);
    return play->overlay == OVERLAY_NONE ? RP_ACTION : RP_PAUSE;
}

static bool at_title(void *user, rp_phase phase)
{
    (void)user;
    return phase == RP_INTRO;
}

static const rp_setting_info settings[] = {
    {"walk-speed", "2", "How fast the player walks, from 1 to 20", RP_SETTING_NUMBER},
    RP_ATTRACT_SETTING,
    {0},
};

const rp_engine adventure_engine = {
    RP_ENGINE_HEAD,
    .name = "adventure",
    .description = "The Last Light, a point-and-click game",
    .version = "1.0",
    .settings = settings,
    .create = create,
    .destroy = free,
    .draw = draw,
    .state = visit,
    .event = handle_event,
    .intro = intro,
    .action = action,
    .idle = idle,
    .pause = paused,
    .at_title = at_title,
};
