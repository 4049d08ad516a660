/* A plug-in engine that prints the input it gets, with the iteration, on standard error. */
#include <reprise/engine.h>

#include <inttypes.h>
#include <stdio.h>

enum { WIDTH = 320, HEIGHT = 200 };

static void *create(rp_system *system)
{
    return system;
}

static void destroy(void *system)
{
    (void)system;
}

static void draw(void *system, rp_phase phase, rp_frame *frame)
{
    static const uint16_t black[WIDTH * HEIGHT];
    (void)system;
    (void)phase;
    *frame = (rp_frame){black, WIDTH, HEIGHT, .format = RP_PIXEL_RGB565};
}

static void echo(void *system, rp_phase phase, const rp_event *event)
{
    const rp_input *controls = rp_controls(system);
    (void)phase;
    fprintf(stderr, "%" PRIu64 ": type %d, ", rp_iteration(system), (int)event->type);
    fprintf(stderr, "mouse %d %d, wheel %d, modifiers %04x, held:", controls->mouse_x,
            controls->mouse_y, controls->wheel_y, controls->modifiers);
    for (int32_t key = 0; key < RP_KEY_COUNT; key++) {
        if (controls->keys[key])
            fprintf(stderr, " [%s]", rp_key_name(key));
    }
    fputc('\n', stderr);
}

const rp_engine *rp_plugin_engine(void)
{
    static const rp_engine engine = {
        RP_ENGINE_HEAD,     .name = "echo", .create = create,
        .destroy = destroy, .draw = draw,   .event = echo,
    };
    return &engine;
}
