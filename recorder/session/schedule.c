/* Follows the game's clock, and the source's records. */
#include "recorder/session/schedule.h"

bool schedule_take_turn(schedule *self, uint64_t now_us)
{
    if (self->period_us == 0 || now_us < self->due_us)
        return false;
    self->due_us = (now_us / self->period_us + 1) * self->period_us;
    return true;
}

bool schedule_source_allows(schedule *self, rp_system *system, uint64_t position)
{
    if (!self->spaced_like || !system->replaying)
        return true;
    const bool reached =
        record_positions_reached(&self->in_source, self->spaced_like, self->type, position);
    if (self->in_source.failed)
        rp_fail(system, RP_BAD_FILE, "out of memory");
    return reached;
}

void schedule_clear(schedule *self)
{
    record_positions_clear(&self->in_source);
}
