/* What signals do to a session: they ask it to stop, or end it in a fault. */
#ifndef RECORDER_SESSION_SIGNALS_H
#define RECORDER_SESSION_SIGNALS_H

#include "recorder/session/plan.h"

/* Until os_unwatch_signals(). */
void session_watch_signals(session *self);

/* Does to the recording what a crash does. See session_fault(). */
bool session_write_fault(session *self);

/* Has the stuck thread record its stack for the backtrace. The process has to end afterwards. */
void session_record_hang(const session *self);

#endif
