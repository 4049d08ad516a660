/* The session's struct, for the files of this folder alone. */
#ifndef RECORDER_SESSION_PRIVATE_H
#define RECORDER_SESSION_PRIVATE_H

#include "common/settings.h"
#include "recorder/session/checkpoint_state.h"
#include "recorder/session/kept_files.h"
#include "recorder/session/plan.h"
#include "recorder/session/playback.h"
#include "recorder/session/sink.h"
#include "recorder/shifts/search.h"

struct session {
    rp_system system;
    session_plan plan;
    header header;
    verdict verdict;

    /* Only phase.c changes these two. */
    session_phase phase;
    end_reason reason;

    /* Signal handlers use these. */
    fault_lock lock;
    bool fault_is_told;
    bool has_recovered;                /* from a fault, by the game's own handler */
    volatile sig_atomic_t interrupted; /* a signal asks it to stop */

    sampler sampler;
    playback playback;    /* the source's side; zero in a live run */
    shift_search *search; /* or NULL; it takes the place of playback */
    sink *sink;           /* or NULL */
    kept_files kept;
    observer_list observers;
    checkpoint_state checkpoints;
    bool settings_asked[MAX_SETTINGS];

    uint32_t restarts; /* of the game, by exec */

    uint64_t target;        /* the position up to which a replay runs unseen */
    uint32_t speed_percent; /* from there on */
    uint64_t drawn_from;    /* see session_draw_from() */
};

static inline bool is_before_target(const session *self)
{
    return self->system.replaying && self->verdict.iterations < self->target;
}

/* Also forgets the real time that has passed. */
static inline void apply_speed(session *self)
{
    clock_set_speed(&self->system.clock,
                    is_before_target(self) ? SPEED_UNLIMITED : self->speed_percent);
}

static inline void take_speed_from_options(session *self)
{
    self->target = self->plan.options->from.value;
    self->speed_percent = self->plan.options->fast ? SPEED_UNLIMITED : SPEED_REAL_TIME;
}

#endif
