/* The plug-in engine `values`, whose state is the other variant where OTHER_VALUES is set. */
#include "test/gui/watch/every_kind.h"

#include <reprise/engine.h>

#include <stdlib.h>

static void *create(rp_system *system)
{
    bool *is_other = malloc(sizeof *is_other);
    if (is_other)
        *is_other = getenv("OTHER_VALUES") != NULL;
    else
        rp_fail(system, RP_BAD_FILE, "out of memory");
    return is_other;
}

static void draw(void *game, rp_phase phase, rp_frame *frame)
{
    (void)game;
    (void)phase;
    (void)frame;
}

const rp_engine *rp_plugin_engine(void)
{
    static const rp_engine engine = {RP_ENGINE_HEAD,  .name = "values", .create = create,
                                     .destroy = free, .draw = draw,     .state = visit_every_kind};
    return &engine;
}
