/* The hopper as an engine of the VM. Its delay comes before the frame is shown. With the word
 * `mark=F` it sets a mark. */
#include "test/runner/shifts/hopper.h"

#include <reprise/engine.h>

#include <stdlib.h>

typedef struct game {
    hopper rules;
    rp_system *system;
} game;

static void delay(hopper *self, uint32_t duration_ms)
{
    rp_delay_ms(((game *)self)->system, duration_ms);
}

static uint64_t now_us(hopper *self)
{
    return rp_now_us(((game *)self)->system);
}

static void tick(void *user)
{
    hopper_tick(user);
}

static void make_sound(void *user, int16_t *samples, size_t frames)
{
    hopper_make_sound(user, samples, frames);
}

static void *create(rp_system *system)
{
    game *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    *self = (game){{.delay = delay, .now_us = now_us}, system};
    rp_delay_ms(system, (uint32_t)hopper_setting("start", 1));
    rp_timer_set(rp_timer_add(system, "tick", tick, self), TICK_MS * UINT64_C(1000));
    rp_audio_start(system, &(rp_audio_format){SOUND_RATE_HZ, .channels = 1}, make_sound, self);
    return self;
}

static void take_event(void *user, rp_phase phase, const rp_event *event)
{
    hopper *self = user;
    (void)phase;
    if (event->code == RP_KEY_RIGHT)
        self->walks = event->type == RP_EVENT_KEY_DOWN;
    self->jumps |=
        event->code == RP_KEY_SPACE && event->type == RP_EVENT_KEY_DOWN && hopper_is_playing(self);
}

static rp_next act(void *user)
{
    const game *self = user;
    if (self->rules.frame == hopper_setting("mark", -1))
        rp_mark(self->system, "here");
    hopper_step(user);
    hopper_pace(user);
    return RP_ACTION;
}

static void draw(void *user, rp_phase phase, rp_frame *frame)
{
    (void)phase;
    *frame = (rp_frame){((hopper *)user)->pixels, WIDTH, HEIGHT, .format = RP_PIXEL_XRGB8888};
}

static void describe(void *user, rp_state *state)
{
    hopper *self = user;
    if (hopper_setting("stateless", 0))
        return;
    rp_state_i32(state, "x", &self->x);
    rp_state_i32(state, "y", &self->y);
    if (!hopper_setting("still", 0))
        rp_state_i32(state, "frame", &self->frame);
    if (hopper_setting("timer", 0) == 2)
        rp_state_i32(state, "ticks", &self->ticks);
}

const rp_engine *rp_plugin_engine(void)
{
    static const rp_engine engine = {RP_ENGINE_HEAD,      .name = "hopper", .create = create,
                                     .destroy = free,     .draw = draw,     .state = describe,
                                     .event = take_event, .action = act};
    return &engine;
}
