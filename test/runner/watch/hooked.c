/* A game that describes one of its two variables itself: a program, or with -DAS_PLUGIN an engine.
 */
#include <reprise/engine.h>
#include <reprise/reprise.h>

#include <stdio.h>
#include <stdlib.h>

int32_t steps, seen;

static void describe(void *user, rp_state *state)
{
    (void)user;
    rp_state_i32(state, "steps", &steps);
}

static void step(uint64_t iteration)
{
    const bool has_bug = iteration == 10 && getenv("BUG");
    steps += 1 + has_bug;
    seen += 2 + has_bug;
}

#ifdef AS_PLUGIN
static void *create(rp_system *system)
{
    return system;
}

static void destroy(void *game)
{
    (void)game;
}

static void draw(void *game, rp_phase phase, rp_frame *frame)
{
    (void)game;
    (void)phase;
    (void)frame;
}

static rp_next intro(void *system)
{
    step(rp_iteration(system));
    return RP_INTRO;
}

const rp_engine *rp_plugin_engine(void)
{
    static const rp_engine table = {RP_ENGINE_HEAD,     .name = "game", .create = create,
                                    .destroy = destroy, .draw = draw,   .state = describe,
                                    .intro = intro};
    return &table;
}
#else
int main(int argc, char **argv)
{
    const rp_setup setup = rp_setup_named("game");
    rp_error error;
    rp_system *system = rp_open(&setup, &argc, argv, &error);
    if (!system) {
        fprintf(stderr, "%s\n", error.message);
        return (int)error.status;
    }
    rp_describe(system, describe, NULL);
    do
        step(rp_iteration(system));
    while (rp_present(system, NULL));
    return (int)rp_close(system, NULL);
}
#endif
