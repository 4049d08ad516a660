/* A recording of release 1 gets that release's behaviour. */
#include "backends/layer/own_run.h"

#include "backends/layer/layer.h"
#include "backends/sdl2/release1/rules.h"

const char *own_run_objection(uint32_t rules)
{
    (void)rules;
    return NULL;
}

void own_run_open(rp_system *system)
{
    if (!layer.run.pins_answers)
        release1_use_answers(&layer.older);
    if (!(rp_conditions(system)->rules & RULE_OWN_RENDERER))
        release1_use_canvas(system, &layer.older);
}

void own_run_close(void)
{
    SDL_free(layer.own.clipboard);
    SDL_zero(layer.own);
}
