/* A session: one run of a game, with the system's tap attached to a source, a sink, both or
 * neither. It stands behind the public hooks, and the VM opens one for each run. */
#ifndef RECORDER_SESSION_SESSION_H
#define RECORDER_SESSION_SESSION_H

#include "common/settings.h"
#include "recorder/seek/keyframe_cache.h"
#include "recorder/session/link.h"
#include "recorder/session/playback.h"
#include "recorder/session/sink.h"

/* All that it points to must outlive the session. */
typedef struct session_plan {
    rp_setup setup;
    const run_options *options;
    const recording *replayed;        /* options->replay, opened; or NULL */
    const string_list *user_settings; /* for a live run, below those of the options; or NULL */
    const parent_link *link;
    keyframe_cache *cache; /* for a replay to add to, or NULL */

    bool own_loop;                /* a program, and not the VM */
    const string_list *arguments; /* the program's own, or NULL */
    const char *scratch_folder;   /* removed after a fault, unless it is "" or NULL */
} session_plan;

typedef struct session {
    rp_system system;
    session_plan plan;
    header header;
    verdict verdict;

    sampler sampler;
    observer_list observers;
    playback *playback; /* the source's side, or NULL */
    sink *sink;         /* or NULL */
    bool settings_asked[MAX_SETTINGS];

    uint32_t speed_percent; /* once the iterations before options->from have run unseen */
    bool awaiting_quit;     /* the recording has ended, and the program has to as well */
    bool finished;
    volatile sig_atomic_t interrupted, faulted;
} session;

/* Opens the files and begins iteration 0. NULL with an error. */
session *session_open(const session_plan *plan, rp_error *error);

/* Ends the run if it is not over, while the game's state can still be visited. The system stays
 * usable, for a game that saves as it shuts down. */
void session_finish(session *self);

/* The same for a program that is exiting: it calls none of the game's functions. */
void session_finish_blind(session *self);

/* Ends the recording with the current iteration, unchecked. Safe in a signal handler; false where
 * the signal has interrupted the sink. */
bool session_fault(session *self);

/* Frees a session, and gives its verdict. One that was not finished leaves no recording. */
void session_close(session *self, verdict *judged);

/* A setup's `warn` that prints on standard error. */
void session_warn_on_terminal(void *user, const char *message);

/* For the session's own files. */
void session_conclude(session *self, end_kind kind);
void session_update_speed(session *self);
extern const tap session_tap;

/* True while the run hurries towards options->from. */
static inline bool session_is_seeking(const session *self)
{
    return self->system.replaying && self->verdict.iterations < self->plan.options->from.value;
}

#endif
