/* Fills the session's list of observers. */
#include "recorder/session/observing.h"

#include "recorder/session/private.h"

bool observing_attach(session *self)
{
    const session_plan *plan = &self->plan;
    observation seen = {plan->program,
                        0,
                        &self->system,
                        &self->sampler,
                        plan->replayed,
                        plan->link,
                        &plan->options->observer_arguments};
    bool attached = !plan->observer || observers_add(&self->observers, plan->observer, seen);
    for (size_t i = 0; attached && i < MAX_OBSERVERS; i++) {
        seen.argument = plan->options->observers[i].value;
        if (plan->options->observers[i].given)
            attached = observers_add(&self->observers, observer_table[i], seen);
    }
    return attached;
}

bool observing_start_anew(session *self)
{
    observers_clear(&self->observers);
    self->observers = (observer_list){0};
    if (!observing_attach(self))
        return false;
    OBSERVERS_CALL(&self->observers, start, seen);
    return true;
}
