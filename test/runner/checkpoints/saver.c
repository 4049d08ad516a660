/* An engine that keeps a save open by its path, and has all that it reads back in its state. With
 * SAVER_MAIN it is a program with the hooks, and otherwise a plug-in. */
#include <reprise/engine.h>
#include <reprise/reprise.h>

#include <stdio.h>
#include <stdlib.h>

typedef struct saver {
    rp_system *system;
    FILE *journal;
    uint32_t sum;
} saver;

static void *create(rp_system *system)
{
    static saver game;
    const char *mode = getenv("SAVER_MODE");
    game = (saver){system, fopen(rp_path(system, "journal"), mode ? mode : "w"), 0};
    return game.journal ? &game : NULL;
}

static void destroy(void *user)
{
    fclose(((saver *)user)->journal);
}

static void take_event(void *user, rp_phase phase, const rp_event *event)
{
    (void)phase;
    ((saver *)user)->sum += (uint32_t)event->code;
}

static rp_next step(void *user)
{
    saver *self = user;
    fprintf(self->journal, "%x", self->sum ^ (uint32_t)rp_seed(self->system, "step"));
    fflush(self->journal);
    FILE *journal = fopen(rp_path(self->system, "journal"), "r");
    if (!journal)
        abort();
    for (int byte; (byte = getc(journal)) != EOF;)
        self->sum = self->sum * 31 + (uint32_t)byte;
    fclose(journal);
    return RP_IDLE;
}

static void visit(void *user, rp_state *state)
{
    rp_state_u32(state, "sum", &((saver *)user)->sum);
}

#ifdef SAVER_MAIN
int main(int argc, char **argv)
{
    rp_error error;
    const rp_setup setup = rp_setup_named("saver");
    rp_system *system = rp_open(&setup, &argc, argv, &error);
    saver *game = system ? create(system) : NULL;
    if (!game)
        return EXIT_FAILURE;
    rp_describe(system, visit, game);
    do {
        for (rp_event event; rp_poll(system, &event);)
            take_event(game, RP_ACTION, &event);
        step(game);
        rp_delay_ms(system, 16);
    } while (rp_present(system, NULL));
    destroy(game);
    return (int)rp_close(system, NULL);
}
#else
static void draw(void *user, rp_phase phase, rp_frame *frame)
{
    (void)user;
    (void)phase;
    (void)frame;
}

const rp_engine *rp_plugin_engine(void)
{
    static const rp_engine engine = {RP_ENGINE_HEAD,     .name = "saver",     .create = create,
                                     .destroy = destroy, .event = take_event, .action = step,
                                     .draw = draw,       .state = visit};
    return &engine;
}
#endif
