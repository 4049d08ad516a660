/* The corridor as a plug-in engine. It has no state function, unless CORRIDOR_STATE is in the
 * environment: then it has one that tells nothing, with a constant and a count of frames. */
#include "test/runner/explore/corridor.h"

#include <reprise/engine.h>

#include <stdlib.h>

typedef struct plugin {
    corridor game;
    uint32_t pixels[CORRIDOR_HEIGHT][CORRIDOR_WIDTH];
} plugin;

static void take_event(void *user, rp_phase phase, const rp_event *event)
{
    (void)phase;
    const bool is_letter = event->code >= RP_KEY_A && event->code <= RP_KEY_LETTER('Z');
    if (event->type == RP_EVENT_KEY_DOWN)
        corridor_press(&((plugin *)user)->game, is_letter ? 'A' + event->code - RP_KEY_A : 0);
}

static void fill(void *user, corridor_box box)
{
    plugin *self = user;
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++)
            self->pixels[y][x] = box.colour;
    }
}

static rp_next act(void *user)
{
    corridor_draw(&((plugin *)user)->game, fill, user);
    return RP_IDLE;
}

static void draw(void *user, rp_phase phase, rp_frame *frame)
{
    (void)phase;
    *frame = (rp_frame){((plugin *)user)->pixels, CORRIDOR_WIDTH, CORRIDOR_HEIGHT,
                        .format = RP_PIXEL_XRGB8888};
}

static void play(void *user, int16_t *samples, size_t frames)
{
    corridor_play(&((plugin *)user)->game, samples, frames);
}

static void visit(void *user, rp_state *state)
{
    rp_state_i32(state, "width", &(int32_t){CORRIDOR_WIDTH});
    rp_state_u32(state, "frames", &((plugin *)user)->game.frames);
}

static void *create(rp_system *system)
{
    plugin *self = calloc(1, sizeof *self);
    if (self)
        rp_audio_start(system, &(rp_audio_format){CORRIDOR_RATE_HZ, .channels = 1}, play, self);
    return self;
}

const rp_engine *rp_plugin_engine(void)
{
    static rp_engine engine = {RP_ENGINE_HEAD,  .name = "corridor", .create = create,
                               .destroy = free, .draw = draw,       .event = take_event,
                               .action = act};
    engine.state = getenv("CORRIDOR_STATE") ? visit : NULL;
    return &engine;
}
