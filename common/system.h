/* The system behind <reprise/system.h>, and the tap through which a recorder watches and feeds it.
 * The system itself knows nothing of recordings. */
#ifndef COMMON_SYSTEM_H
#define COMMON_SYSTEM_H

#include "common/audio.h"
#include "common/call_summary.h"
#include "common/clock.h"
#include "common/event_manager.h"
#include "common/file_set.h"
#include "common/postponement.h"
#include "common/random.h"
#include "common/rectangles.h"
#include "common/screen.h"
#include "common/timers.h"

#include <reprise/reprise.h>

/* What is fixed before a run starts. */
typedef struct conditions {
    uint64_t seed;
    int64_t date;         /* seconds since 1970 */
    uint32_t rules;       /* see rules.h */
    bool steady_frames;   /* a frame with no delay and no nudge lasts 1/60 s */
    char *game;           /* a path, "" or NULL */
    char *core;           /* a name, "" or NULL */
    string_list settings; /* see settings.h */

    /* The game had no hooks at first. Those that it has gained since must not change the run. */
    bool is_unmodified;
    exclusion_list ignored; /* by the user, as if the game had called rp_exclude() */
    string_list watched;    /* the names of variables that are state */
} conditions;

typedef struct tap {
    /* The clock stands where the last iteration left it. The tap may add lag and schedule events.
     */
    void (*begin_iteration)(void *context);

    /* Live input has been sampled. */
    void (*input)(void *context, const rp_event *event, uint32_t offset_us);
    void (*audio)(void *context, const int16_t *samples, size_t frames);
    void (*mark)(void *context, const char *name);

    /* Fills in a file from the recording. False where that has none. */
    bool (*recall_file)(void *context, file_kind kind, const char *name, buffer *out);
    void (*keep_file)(void *context, file_kind kind, const char *name, rp_bytes bytes);

    /* `frame` is NULL for the same picture again; `presented` is false where time ran out instead.
     */
    void (*end_iteration)(void *context, const rp_frame *frame, bool presented);

    /* These two may be NULL. They serve a program with its own loop, which calls the library at no
     * other point. */
    void (*ignored_input)(void *context, const rp_event *event); /* live, during playback */
    void (*between_iterations)(void *context);                   /* also once the run is over */

    /* May be NULL. Input is about to be sampled, and the tap may push some. */
    void (*before_sample)(void *context);

    /* May be NULL. A delay or another wait for the clock, which began then, is over in a replay. */
    void (*waited)(void *context, uint64_t start_us, uint64_t duration_us);

    /* May be NULL. It is called from any thread, and in a signal handler. */
    void (*warn)(void *context, const char *message);
} tap;

typedef enum callback_kind { CALLBACK_SOUND, CALLBACK_TIMERS, CALLBACK_KIND_COUNT } callback_kind;

/* Where the game's threads take turns, the system leaves it to these when the clock moves and when
 * a callback runs. */
typedef struct thread_hooks {
    void (*sleep)(uint64_t duration_us, bool is_delay);
    void (*expect_callbacks)(callback_kind kind);
    void (*finish_callbacks)(void); /* those that are due, before a frame is checked */
    void (*end_frame)(void);        /* once the next iteration has begun */
} thread_hooks;

struct rp_system {
    rp_setup setup;
    const conditions *conditions;
    const char *core; /* the conditions' core, or a path from the command line */
    const tap *tap;
    void *tap_context;
    const thread_hooks *threads; /* or NULL */
    bool *settings_asked; /* or NULL: set for each of the conditions' settings that is read */

    uint64_t iteration;
    bool unrecorded; /* see rp_is_unrecorded() */
    bool replaying;  /* input and saves come from the tap, and not from the user */
    bool unattended; /* there is no window, so a quit that is handed over is the game's own */
    bool picture_is_unreadable; /* see rp_unreadable_picture() */
    bool quitting;              /* see rp_quitting() */
    bool stopping;              /* the user has asked to stop after this iteration */
    bool over;                  /* no more iterations count; the game is being asked to quit */
    rp_error error;             /* of rp_fail() */

    const screen_picture *presenting; /* while the tap ends the iteration with one */

    event_manager events;
    virtual_clock clock;
    timer_set timers;
    random_set random;
    audio_stream audio;
    postponing postponing;
    file_set files;
    exclusion_list excluded;
    double aspect_ratio; /* see rp_set_aspect_ratio() */

    /* Of an engine of the VM, for a parent that shows the run. */
    const char *phase_name; /* or NULL */
    bool binds_ctrl;        /* to one of its controls */

    rp_state_function *describe;
    void *describe_user;
    bool is_state_gone; /* the program is exiting, and may have freed it */

    call_summary drawn;
};

/* The conditions and the tap must outlive the system. */
void system_init(rp_system *system, const rp_setup *setup, const conditions *fixed,
                 const tap *attached, void *tap_context);
void system_clear(rp_system *system);

/* Fails the run with an error that has been put together already. */
void system_fail(rp_system *system, const rp_error *error);

/* The state function of the system itself, for keyframes. It holds between two iterations. */
void system_visit(void *user, rp_state *state);

#endif
