/* A failure is one wherever it was seen, and outweighs any match. */
#include "runner/player/outcome.h"

static uint64_t position_of(const verdict *failure)
{
    return verdict_first_trouble(failure) + 1;
}

/* A run that has met the same failure may have found its fields since, or how it ends. */
static bool tells_more(const verdict *judged, const verdict *known)
{
    if (position_of(judged) != position_of(known))
        return position_of(judged) < position_of(known);
    return judged->first.has_fields != known->first.has_fields
               ? judged->first.has_fields
               : judged->iterations >= known->iterations;
}

bool outcome_note_failure(outcome *self, const verdict *judged)
{
    if (verdict_status(judged) == RP_OK ||
        (self->has_failed && !tells_more(judged, &self->failure)))
        return false;
    const bool is_earlier = position_of(judged) != outcome_failure_position(self);
    self->failure = *judged;
    self->has_failed = true;
    return is_earlier;
}

static uint64_t checked_count(const verdict *judged)
{
    return judged->iterations > judged->checked_from ? judged->iterations - judged->checked_from
                                                     : 0;
}

void outcome_note_replay(outcome *self, const verdict *judged)
{
    outcome_note_failure(self, judged);
    if (!self->has_verdict || checked_count(judged) >= checked_count(&self->best))
        outcome_note_recording(self, judged);
}

void outcome_note_recording(outcome *self, const verdict *judged)
{
    self->best = *judged;
    self->has_verdict = true;
}

uint64_t outcome_failure_position(const outcome *self)
{
    return self->has_failed ? position_of(&self->failure) : 0;
}

void outcome_conclude(const outcome *self, verdict *judged)
{
    const verdict *best = &self->best;
    const bool best_fails = self->has_verdict && verdict_status(best) != RP_OK;
    if (!self->has_failed || (best_fails && !tells_more(&self->failure, best))) {
        *judged = *best;
        return;
    }
    *judged = self->failure;
    if (!self->has_verdict)
        return;
    warnings_add_all(&judged->warnings, &best->warnings);
    if (best->iterations > judged->iterations && !verdict_is_fault(judged)) {
        judged->iterations = best->iterations;
        judged->compared = best->compared;
    }
}
