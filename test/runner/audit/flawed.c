/* The plug-in engine `flawed`, for the audit's tests. The setting `flaws` lists the rules of
 * determinism that it breaks. Each shows from iteration 30 on, in a field of its own. */
#include <reprise/engine.h>

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { FIRST_FLAWED_ITERATION = 30, FRAME_MS = 20 };

typedef struct flawed {
    rp_system *system;
    const char *flaws;
    volatile uint8_t *uninitialised;
    int64_t frames, unsaved;
    int64_t score, roll, date, garbage, target, hour, letter_size;
} flawed;

static bool has(const flawed *self, const char *flaw)
{
    return strstr(self->flaws, flaw) != NULL;
}

static void *create(rp_system *system)
{
    flawed *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->system = system;
    self->flaws = rp_setting(system, "flaws", "");

    /* The second block comes from the allocator's cache, which is not filled unless it is off. */
    void *volatile cached = calloc(1, 1);
    free(cached);
    self->uninitialised = malloc(1);
    if (has(self, "locale"))
        setlocale(LC_ALL, "");
    return self;
}

static void destroy(void *game)
{
    free((void *)((flawed *)game)->uninitialised);
    free(game);
}

static int64_t local_hour(const flawed *self)
{
    const time_t date = (time_t)rp_date(self->system);
    return localtime(&date)->tm_hour;
}

static void misbehave(flawed *self)
{
    if (has(self, "unsaved"))
        self->score = self->unsaved;
    if (has(self, "rand"))
        self->roll = rand(); // NOLINT(cert-msc30-c,cert-msc50-cpp): that is the flaw
    if (has(self, "time"))
        self->date = time(NULL);
    if (has(self, "uninitialised"))
        self->garbage = *self->uninitialised;
    if (has(self, "fragile") && *self->uninitialised)
        abort();
    if (has(self, "pointer"))
        self->target = (int64_t)(intptr_t)&create;
    if (has(self, "itself"))
        self->target = (int64_t)(intptr_t)self;
    if (has(self, "zone"))
        self->hour = local_hour(self);
    if (has(self, "locale"))
        self->letter_size = (int64_t)MB_CUR_MAX;
}

static rp_next action(void *game)
{
    flawed *self = game;
    if (self->frames >= FIRST_FLAWED_ITERATION)
        misbehave(self);
    self->frames++;
    self->unsaved++;
    rp_delay_ms(self->system, FRAME_MS);
    return RP_ACTION;
}

static void draw(void *game, rp_phase phase, rp_frame *frame)
{
    (void)game;
    (void)phase;
    (void)frame;
}

static void visit(void *game, rp_state *state)
{
    flawed *self = game;
    const bool is_new = self->frames == 0;
    rp_state_i64(state, "frames", &self->frames);
    rp_state_i64(state, "score", &self->score);
    rp_state_i64(state, "roll", &self->roll);
    rp_state_i64(state, "date", &self->date);
    rp_state_i64(state, "garbage", &self->garbage);
    rp_state_i64(state, "target", &self->target);
    rp_state_i64(state, "hour", &self->hour);
    rp_state_i64(state, "letter_size", &self->letter_size);
    if (has(self, "shifting") && is_new)
        rp_state_i64(state, "only_when_new", &self->unsaved);
}

const rp_engine *rp_plugin_engine(void)
{
    static const rp_engine engine = {
        RP_ENGINE_HEAD, .name = "flawed", .create = create, .destroy = destroy,
        .draw = draw,   .state = visit,   .action = action,
    };
    return &engine;
}
