/* Tells the parent in which iteration the clock passes a time. */
#include "common/system.h"
#include "observers/observers.h"

static void end_iteration(const observation *seen, const rp_frame *frame)
{
    (void)frame;
    bool *has_told = seen->state;
    if (*has_told || seen->system->clock.now_us <= seen->argument)
        return;
    *has_told = true;
    buffer payload = {0};
    put_u64(&payload, seen->system->iteration);
    link_send(seen->link, MESSAGE_TIME_REACHED, &payload);
    buffer_clear(&payload);
}

const observer time_reached_observer = {"time-reached", sizeof(bool),
                                        .end_iteration = end_iteration};
