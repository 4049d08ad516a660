/* The plug-in engine `hoarder`, which keeps large saves that do not compress.
 *
 * The keys A and B write new contents to the saves of those names, R writes the same to A again,
 * and E empties A. In each iteration, which lasts 20 ms, the state takes in both saves.
 *
 * With HOARDER_BLIND in the environment it has no state function, and with HOARDER_RECOLOURED it
 * draws another picture. */
#include <reprise/engine.h>

#include <stdlib.h>

enum { SAVE_SIZE = 100000, SAMPLE_STEP = 997, FRAME_MS = 20 };

typedef struct hoarder {
    rp_system *system;
    rp_random *dice;
    uint64_t trail; /* a hash of all that was read */
    uint32_t pixel;
} hoarder;

static void write_noise(hoarder *self, const char *name)
{
    static uint8_t noise[SAVE_SIZE];
    for (size_t i = 0; i < sizeof noise; i++)
        noise[i] = (uint8_t)rp_random_below(self->dice, UINT8_MAX + 1);
    rp_file_write(self->system, name, noise, sizeof noise);
}

static void take_event(void *game, rp_phase phase, const rp_event *event)
{
    (void)phase;
    hoarder *self = game;
    const int32_t key = event->type == RP_EVENT_KEY_DOWN ? event->code : 0;
    const rp_bytes present = rp_file_read(self->system, "A");
    if (key == RP_KEY_LETTER('A'))
        write_noise(self, "A");
    else if (key == RP_KEY_LETTER('B'))
        write_noise(self, "B");
    else if (key == RP_KEY_LETTER('R'))
        rp_file_write(self->system, "A", present.data, present.size);
    else if (key == RP_KEY_LETTER('E'))
        rp_file_write(self->system, "A", "", 0);
}

static void take_in(hoarder *self, const char *name)
{
    const rp_bytes save = rp_file_read(self->system, name);
    self->trail += save.size + (save.data != NULL);
    for (size_t i = 0; save.data && i < save.size; i += SAMPLE_STEP)
        self->trail = (self->trail ^ save.data[i]) * UINT64_C(0x100000001b3);
}

static rp_next act(void *game)
{
    hoarder *self = game;
    take_in(self, "A");
    take_in(self, "B");
    rp_delay_ms(self->system, FRAME_MS);
    return RP_ACTION;
}

static void draw(void *game, rp_phase phase, rp_frame *frame)
{
    (void)phase;
    *frame = (rp_frame){&((hoarder *)game)->pixel, 1, 1, .format = RP_PIXEL_ARGB8888};
}

static void visit(void *game, rp_state *state)
{
    rp_state_u64(state, "trail", &((hoarder *)game)->trail);
}

static void *create(rp_system *system)
{
    hoarder *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->system = system;
    self->dice = rp_random_source(system, "dice");
    self->pixel = getenv("HOARDER_RECOLOURED") != NULL;
    return self;
}

const rp_engine *rp_plugin_engine(void)
{
    static rp_engine engine = {RP_ENGINE_HEAD,  .name = "hoarder", .create = create,
                               .destroy = free, .draw = draw,      .event = take_event,
                               .action = act};
    engine.state = getenv("HOARDER_BLIND") ? NULL : visit;
    return &engine;
}
