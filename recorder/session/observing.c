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
                        &plan->options->observer_arguments,
                        self};
    bool attached = !plan->observer || observers_add(&self->observers, plan->observer, seen);
    for (size_t i = 0; attached && i < MAX_OBSERVERS; i++) {
        seen.argument = plan->options->observers[i].value;
        if (plan->options->observers[i].given)
            attached = observers_add(&self->observers, observer_table[i], seen);
    }
    return attached;
}

static void take_kept_state(attached_observer *added, observer_list *earlier)
{
    for (size_t i = 0; added->type->keeps_state && i < earlier->count; i++) {
        if (earlier->items[i].type != added->type)
            continue;
        void *zeroed = added->seen.state;
        added->seen.state = earlier->items[i].seen.state;
        earlier->items[i].seen.state = zeroed;
    }
}

bool observing_start_anew(session *self)
{
    observer_list earlier = self->observers;
    self->observers = (observer_list){0};
    const bool is_attached = observing_attach(self);
    for (size_t i = 0; i < self->observers.count; i++)
        take_kept_state(&self->observers.items[i], &earlier);
    observers_clear(&earlier);
    if (!is_attached)
        return false;
    OBSERVERS_CALL(&self->observers, start, seen);
    return true;
}
