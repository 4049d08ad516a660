/* The plug-in engine `vault`: a fault behind a combination of keys, amid state that never rests.
 *
 *   combination=LETTERS  the keys that open it, in order; any other key starts it over
 *   forgiving=1          other keys are passed over instead
 *   delay=N              it opens N iterations after the last key
 *   inside=KIND          what happens then: crash, abort, smash (the heap), leap (to no code),
 *                        recurse, spin, exit, error or nothing
 *   trap=LETTER          this key crashes in another function, unless G was pressed before it
 *
 * With VAULT_BLIND in the environment it has no state function. */
#include <reprise/engine.h>

#include <stdlib.h>
#include <string.h>

#define DANGEROUS __attribute__((noinline, no_sanitize("undefined", "address")))

enum { WIDTH = 32, HEIGHT = 16, GUARD_COUNT = 24, GUARD_REST = 8, YARD_SIZE = 200 };

typedef struct vault {
    rp_system *system;
    rp_random *dice;
    const char *combination, *inside, *trap;
    bool forgiving;
    int32_t delay;

    int32_t stage, frames, presses;
    bool disarmed, open;
    uint64_t trail; /* a hash of all input */
    int32_t guards[GUARD_COUNT];
    uint32_t pixels[WIDTH * HEIGHT];
} vault;

static volatile int *volatile nowhere;

DANGEROUS static void crash(void)
{
    *nowhere = 1; // NOLINT(clang-analyzer-core.NullDereference): that is the fault
}

DANGEROUS static void spring_trap(void)
{
    *nowhere = 2; // NOLINT(clang-analyzer-core.NullDereference): that is the fault
}

DANGEROUS static void give_up(void)
{
    abort();
}

/* Only a sanitizer notices. */
__attribute__((noinline)) static void smash(void)
{
    volatile size_t size = 1;
    volatile char *volatile bytes = malloc(size);
    bytes[size] = 1;
    free((void *)bytes);
}

DANGEROUS static void leap(void)
{
    void (*volatile wild)(void) = (void (*)(void))(uintptr_t)sizeof(vault);
    wild();
}

DANGEROUS static int descend(int depth)
{
    volatile int below[16] = {depth};
    return nowhere ? 0 : descend(depth + 1) + below[0];
}

static void recurse(void)
{
    *nowhere = descend(0);
}

static void spin(void)
{
    while (!nowhere)
        continue;
}

static void leave(void)
{
    exit(EXIT_FAILURE);
}

static void open_door(vault *self)
{
    static const struct {
        const char *kind;
        void (*happen)(void);
    } faults[] = {{"crash", crash},     {"abort", give_up}, {"smash", smash}, {"leap", leap},
                  {"recurse", recurse}, {"spin", spin},     {"exit", leave}};
    self->open = true;
    if (strcmp(self->inside, "error") == 0)
        rp_fail(self->system, RP_BAD_FILE, "the gold is missing");
    for (size_t i = 0; i < sizeof faults / sizeof faults[0]; i++) {
        if (strcmp(self->inside, faults[i].kind) == 0)
            faults[i].happen();
    }
}

static void press(vault *self, int32_t key)
{
    self->presses++;
    self->disarmed |= key == RP_KEY_LETTER('G');
    if (*self->trap && key == RP_KEY_LETTER(*self->trap) && !self->disarmed)
        spring_trap();
    if (!self->combination[self->stage])
        return;
    if (key == RP_KEY_LETTER(self->combination[self->stage]))
        self->stage++;
    else if (!self->forgiving)
        self->stage = 0;
}

static void take_event(void *game, rp_phase phase, const rp_event *event)
{
    (void)phase;
    vault *self = game;
    self->trail = (self->trail + (uint64_t)event->code + 1) * UINT64_C(0x100000001b3);
    if (event->type == RP_EVENT_KEY_DOWN)
        press(self, event->code);
}

static rp_next act(void *game)
{
    vault *self = game;
    self->frames++;
    for (int32_t i = self->frames % GUARD_REST; i < GUARD_COUNT; i += GUARD_REST)
        self->guards[i] = (self->guards[i] + (int32_t)rp_random_below(self->dice, 4)) % YARD_SIZE;
    if (!self->combination[self->stage] && !self->open && self->delay-- == 0)
        open_door(self);
    return RP_IDLE;
}

static void draw(void *game, rp_phase phase, rp_frame *frame)
{
    (void)phase;
    vault *self = game;
    self->pixels[0] = (uint32_t)self->stage;
    *frame = (rp_frame){
        .pixels = self->pixels, .width = WIDTH, .height = HEIGHT, .format = RP_PIXEL_ARGB8888};
}

static void visit(void *game, rp_state *state)
{
    vault *self = game;
    rp_state_range(state, "stage", &self->stage, 0, (int32_t)strlen(self->combination));
    rp_state_i32(state, "frames", &self->frames);
    rp_state_i32(state, "presses", &self->presses);
    rp_state_i32(state, "delay", &self->delay);
    rp_state_bool(state, "disarmed", &self->disarmed);
    rp_state_bool(state, "open", &self->open);
    rp_state_u64(state, "trail", &self->trail);
    rp_state_array(state, "guards", RP_I32, self->guards, GUARD_COUNT);
}

static void *create(rp_system *system)
{
    vault *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->system = system;
    self->dice = rp_random_source(system, "dice");
    self->combination = rp_setting(system, "combination", "QUIRK");
    self->inside = rp_setting(system, "inside", "crash");
    self->trap = rp_setting(system, "trap", "");
    self->forgiving = rp_setting_int(system, "forgiving", 0, 0, 1);
    self->delay = rp_setting_int(system, "delay", 0, 0, INT32_MAX);
    return self;
}

const rp_engine *rp_plugin_engine(void)
{
    static rp_engine engine = {RP_ENGINE_HEAD,  .name = "vault", .create = create,
                               .destroy = free, .draw = draw,    .event = take_event,
                               .action = act};
    engine.state = getenv("VAULT_BLIND") ? NULL : visit;
    return &engine;
}
