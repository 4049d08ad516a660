/* Holds a session still, and lets it go on at the chosen speed. */
#include "recorder/session/transport.h"

const speed_step speed_steps[UNLIMITED_STEP + 1] = {
    {25, "¼×"},  {50, "½×"},  {SPEED_REAL_TIME, "1×"},  {200, "2×"},
    {400, "4×"}, {800, "8×"}, {SPEED_UNLIMITED, "Max"},
};

/* Setting the speed also forgets the real time that a pause has taken. */
void transport_apply_speed(transport *self, session *running)
{
    const session_status status = session_status_of(running);
    const uint32_t percent = status.is_live ? SPEED_REAL_TIME : speed_steps[self->speed].percent;
    if (self->has_waited || status.speed_percent != percent)
        session_set_speed(running, percent);
}

bool transport_holds(transport *self, session *running, bool is_held)
{
    if (is_held && !self->stepping && !session_is_stopping(running)) {
        session_wait(running);
        self->has_waited = true;
        return true;
    }
    transport_apply_speed(self, running);
    self->has_waited = self->stepping = false;
    return false;
}
