/* What a session is opened with, and what can be seen of it from outside. */
#ifndef RECORDER_SESSION_PLAN_H
#define RECORDER_SESSION_PLAN_H

#include "recorder/session/options.h"

typedef struct session session;

/* All that it points to must outlive the session. */
typedef struct session_plan {
    rp_setup setup;
    const run_options *options;
    const recording *replayed;        /* options->replay, opened; or NULL */
    const string_list *user_settings; /* for a live run, below those of the options; or NULL */
    const parent_link *link;
    const char *data_endings; /* see rp_engine; or NULL */
    bool ignores_lag;         /* see rp_engine */

    struct path_map *paths;     /* for rp_path(); or NULL, which leaves paths as they are */
    const char *scratch_folder; /* removed after a fault, unless it is "" */

    /* For a program with its own loop; the VM leaves these zero. */
    void *program;
    const observer *observer;     /* whose state is `program`; or NULL */
    bool is_plain;                /* see RP_MODE_PLAIN */
    const string_list *arguments; /* the program's own */
    rp_bytes resumed;             /* after a restart: see resume.h */
} session_plan;

/* docs/architecture.md has the diagram. */
typedef enum session_phase {
    SESSION_OPENING,
    SESSION_REPLAYING,
    SESSION_AWAITING_QUIT, /* the source has ended in a quit, and the program has to as well */
    SESSION_LIVE,
    SESSION_ENDED
} session_phase;

typedef enum end_reason {
    NOT_ENDED,
    ENDED_BY_QUIT,    /* of the game */
    ENDED_BY_SOURCE,  /* which has no more iterations */
    ENDED_BY_REQUEST, /* of the user, a signal or --iterations */
    ENDED_BY_REFUSAL, /* of a take-over, after a failure */
    ENDED_BY_ERROR,   /* see rp_fail() */
    ENDED_BY_FAULT    /* a crash or a hang */
} end_reason;

/* It holds until the game runs again. A position is a number of finished iterations. */
typedef struct session_status {
    session_phase phase;
    end_reason reason;
    bool is_live; /* or was, when it ended */
    bool is_seeking;
    bool has_sink;
    uint64_t position, target; /* a seek runs unseen up to the target */
    uint32_t speed_percent;    /* outside a seek */
    const rp_system *system;
    const sampler *sampled;
    const verdict *judged;
} session_status;

#endif
