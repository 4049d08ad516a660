/* A recording notes that its game needs drawing, which spares each replay a false start. */
#include "backends/layer/drawing_plan.h"

#include "backends/layer/answer.h"
#include "backends/layer/layer.h"

#define NEEDS_DRAWING "needs drawing"

void drawing_plan_make(rp_system *system)
{
    drawing_plan *plan = &layer.run.drawing;
    const bool is_headless = layer_mode_has(RP_MODE_HEADLESS);
    const bool is_looked_at = rp_granted(system) & NEED_DRAWING;
    const bool is_unseen = is_headless && layer_mode_has(RP_MODE_REPLAYING);
    plan->draws =
        !is_unseen || is_looked_at || answer_recall(NEEDS_DRAWING) || plan->has_opengl_renderer;
    plan->reads_pixels = is_unseen ? plan->draws : is_headless && is_looked_at;
}

void drawing_plan_insist(void)
{
    rp_system *system = layer_system();
    if (!system)
        return;
    if (!layer.run.drawing.draws)
        rp_need(system, NEED_DRAWING);
    answer_keep(NEEDS_DRAWING, "yes");
}
