/* Observers: how a tool watches a session without being a part of it. */
#ifndef RECORDER_SESSION_OBSERVER_H
#define RECORDER_SESSION_OBSERVER_H

#include "recorder/checks/sampler.h"
#include "recorder/recording.h"
#include "recorder/session/link.h"

/* What one observer has of one session. */
typedef struct observation {
    void *state;       /* the observer's own */
    uint64_t argument; /* from whoever asked for it */
    rp_system *system;
    const sampler *sampled;    /* the last iteration, unless the run has neither source nor sink */
    const recording *replayed; /* or NULL */
    const parent_link *link;
    const string_list *further_arguments; /* where one number is not enough; all share them */
    struct session *running;              /* for one that steers it */
} observation;

/* Any of the functions may be NULL. */
typedef struct observer {
    const char *name;  /* by which a parent asks for it; programs of earlier releases know it too */
    size_t state_size; /* the session allocates the state, zeroed */
    bool needs_frames; /* which a renderer then has to draw */

    void (*start)(const observation *seen); /* before iteration 0, or in mid-run in a new process */
    void (*sound)(const observation *seen, const int16_t *sound, size_t frames);
    void (*ignored_input)(const observation *seen, const rp_event *event); /* live, in playback */

    /* The iteration has been checked and stored. The frame is NULL where there is no new one. */
    void (*end_iteration)(const observation *seen, const rp_frame *frame);

    /* The run waits for this one. It is also called after the end, while a program goes on. */
    void (*between_iterations)(const observation *seen);

    void (*end)(const observation *seen); /* the verdict is complete; not after a fault */
    void (*clear)(void *state);           /* frees what the state points to */

    void (*gather)(const observation *seen); /* a live run samples its input; this may push some */
    bool keeps_state;                        /* in a run that goes on from a checkpoint */
} observer;

/* The observers that a parent can ask for, up to a NULL. observers/table.c lists them. */
enum { MAX_OBSERVERS = 16 };
extern const observer *const observer_table[MAX_OBSERVERS];

/* The session's side. A zeroed list is empty. */
typedef struct attached_observer {
    const observer *type;
    observation seen;
} attached_observer;

typedef LIST(attached_observer) observer_list;

/* An observer without a state_size keeps the state that it is given. False where memory ran out. */
bool observers_add(observer_list *list, const observer *type, observation seen);
void observers_clear(observer_list *list);

/* Calls a function of every observer that has it, with arguments that start with `seen`. */
#define OBSERVERS_CALL(list, function, ...)                                                        \
    for (size_t index = 0; index < (list)->count; index++) {                                       \
        const observation *seen = &(list)->items[index].seen;                                      \
        if ((list)->items[index].type->function)                                                   \
            (list)->items[index].type->function(__VA_ARGS__);                                      \
    }

#endif
