/* Tells the parent or the user of a crash or a hang. */
#include "recorder/session/signals.h"

#include "common/os/signals.h"
#include "common/text.h"
#include "recorder/session/phase.h"
#include "recorder/session/private.h"

#include <inttypes.h>

/* Runs in a signal handler. */
static bool on_fault(void *context, int signal_number)
{
    session *self = context;
    if (!phase_end_in_fault(self))
        return false;

    char place[PLACE_SIZE] = "";
    link_progress *shared = self->plan.link->progress;
    if (signal_number != FAULT_HANG)
        os_fault_place(place);
    if (shared && !*shared->crash_place)
        memcpy(shared->crash_place, place, sizeof place);
    if (shared)
        shared->has_hung = signal_number == FAULT_HANG;
    if (link_is_open(self->plan.link))
        return true; /* the parent reports it */

    char message[VERDICT_MESSAGE_SIZE];
    if (signal_number == FAULT_HANG)
        text_format(message, sizeof message, "the engine hung");
    else
        text_format(message, sizeof message, "the engine crashed with %s",
                    os_signal_name(signal_number));
    text_append(message, sizeof message, " in iteration %" PRIu64, self->verdict.iterations);
    if (*place)
        text_append(message, sizeof message, ", in %s", place);
    if (self->sink && !self->system.replaying)
        text_append(message, sizeof message, "; the recording is in %s",
                    self->plan.options->record);
    system_warn(&self->system, message);
    return true;
}

void session_watch_signals(session *self)
{
    const bool reports_itself = !self->plan.program && !link_is_open(self->plan.link);
    os_watch_signals(&(signal_watch){
        .interrupted = &self->interrupted,
        .resumed = &self->system.clock.was_suspended,
        .fault = on_fault,
        .context = self,
        .hears_sanitizers = link_is_open(self->plan.link),
        .fault_status = reports_itself ? RP_FAILED : 0,
    });
}
