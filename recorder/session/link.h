/* The link between a parent and a run in a child process. Options go down in the environment.
 * Progress stands in shared memory, where it costs no system call and outlives any death. All else
 * comes up as messages through a pipe: a version byte, a type byte, the size in 8 bytes, and the
 * payload. Unknown options and types are passed over. */
#ifndef RECORDER_SESSION_LINK_H
#define RECORDER_SESSION_LINK_H

#include "common/flags.h"
#include "common/os/stack_record.h"
#include "recorder/checks/verdict.h"
#include "recorder/session/needs.h"

#include <stdatomic.h>
#include <unistd.h>

#define OPTION_PREFIX "REPRISE_OPTION_" /* see options_environment.c */

enum { LINK_VERSION = 1, LINK_HEAD_SIZE = 10, DEADLOCK_TEXT_SIZE = 768 };

typedef enum link_message {
    LINK_REFUSAL,        /* see link_send_refusal() */
    LINK_VERDICT_SO_FAR, /* a table of fields: see verdict_visit() */
    LINK_VERDICT,        /* the same, once the run is over; a later one replaces it */
    LINK_HELLO,          /* empty: the child has taken up the link */
    LINK_FIRST_OBSERVER_MESSAGE,
    LINK_SHIFT_PLAN = 128, /* more of what a search for shifts proposes */
    LINK_WATCH_QUESTION    /* see recorder/watch/question.h */
} link_message;

/* What a backtrace is made from. */
typedef struct link_stack {
    bool is_wanted;                  /* by the parent */
    _Atomic bool takes_requests;     /* see stack_record_request() */
    _Atomic process_id stuck_thread; /* that would be at fault in a hang; 0 for the main one */
    stack_record record;
} link_stack;

enum { MAX_ORDERED_EVENTS = 256 };

/* How a parent steers a run that it shows in its own window: see observers/remote.h. A position is
 * a number of finished iterations. */
typedef struct link_orders {
    _Atomic uint64_t
        shown_from;         /* the run is unseen, and as fast as it can, before this position */
    _Atomic uint64_t limit; /* it stands still from this position on */
    _Atomic uint32_t speed; /* see transport.h; it holds only where there is no limit */
    _Atomic bool wants_fields, wants_stop;
    _Atomic uint64_t views_taken;
    _Atomic uint32_t marks_put, mark_base; /* the first mark's number is one above the base */
    _Atomic uint32_t events_put;
    rp_event events[MAX_ORDERED_EVENTS]; /* live input, in a ring */

    /* The run writes these. */
    _Atomic bool is_followed;
    _Atomic uint32_t marks_taken, events_taken;
} link_orders;

/* It only grows, since a program may have been linked with another release. */
typedef struct link_progress {
    _Atomic uint64_t iterations;  /* that finished */
    _Atomic uint64_t heartbeats;  /* signs of life from a run that stands still on purpose */
    char crash_place[PLACE_SIZE]; /* see os_fault_place() */
    bool has_hung;                /* it was asked to stop, and had to give up on the iteration */
    _Atomic bool is_taken;        /* by a run: any later process of a launcher is not recorded */
    _Atomic bool is_live;         /* from its start, or by a take-over */
    bool is_confined;
    _Atomic int crash_signal;     /* of a crash that the game has not recovered from, or 0 */
    comparisons compared;         /* so far */
    warning_list warnings;        /* that the child has printed */
    warning_list untold_warnings; /* that the parent is to print */
    _Atomic uint32_t needs;       /* without which the run cannot go on: see needs.h */
    _Atomic uint32_t wishes;   /* needs that it has gone on without, which may explain a failure */
    _Atomic uint32_t unpinned; /* see verdict.h */
    char deadlock[DEADLOCK_TEXT_SIZE]; /* who waits for whom, or "" */
    link_stack stack;

    /* The answer to a question follows this struct, between these two offsets. The start is 0 where
     * the parent answers none, and the end until it has. */
    uint64_t answer_start;
    _Atomic uint64_t answer_end;

    _Atomic bool has_gone_on; /* from a checkpoint, and so need not be replayed from the start */
    link_orders orders;
} link_progress;

/* The descriptors that a child inherits; neither is given in a run without a parent. */
typedef struct link_options {
    optional_number report_descriptor, progress_descriptor;

    /* For a run without one: a socket that takes a stack_record, and is closed once that has been
     * printed. It is never passed to another program. */
    optional_number printer_descriptor;
} link_options;

/* The child's end. A run without a parent has one too, which does nothing. */
typedef struct parent_link {
    int descriptor;
    link_progress *progress;
} parent_link;

/* Also says hello, and locks the shared memory: that is how a parent finds a game behind its
 * launcher. */
parent_link link_open(const link_options *options);
void link_close(parent_link *link);

/* For a copy of the process: puts the progress so far into other shared memory. */
bool link_copy_progress(const parent_link *link, int descriptor);

static inline bool link_is_open(const parent_link *link)
{
    return link->descriptor >= 0;
}

/* False where another process has taken the run. */
static inline bool link_take(const parent_link *link)
{
    return !link->progress || !atomic_exchange(&link->progress->is_taken, true);
}

static inline void link_note_progress(const parent_link *link, uint64_t iterations)
{
    if (link->progress)
        atomic_store_explicit(&link->progress->iterations, iterations, memory_order_relaxed);
}

static inline void link_note_compared(const parent_link *link, const comparisons *compared)
{
    if (link->progress)
        link->progress->compared = *compared;
}

/* Adds to the warnings of the parent's verdict, from any thread. Printing is up to the caller. */
static inline void link_note_warning(const parent_link *link, const char *message)
{
    if (link->progress)
        warnings_add(&link->progress->warnings, message);
}

/* Keeps a paused run from counting as a hang. */
static inline void link_note_heartbeat(const parent_link *link)
{
    if (link->progress)
        atomic_fetch_add_explicit(&link->progress->heartbeats, 1, memory_order_relaxed);
}

/* A parent that misses a message says so itself, so a failure needs no handling. */
bool link_send(const parent_link *link, uint8_t type, const buffer *payload);
void link_send_verdict(const parent_link *link, link_message type, const verdict *judged);

/* Says why there may be no hello, with libc alone. An error is reported as it is, and a message
 * with the status RP_OK as the cause of the silence. Both sides are of one build. */
static inline bool link_send_refusal(int descriptor, const rp_error *why)
{
    uint8_t message[LINK_HEAD_SIZE + sizeof *why] = {LINK_VERSION, LINK_REFUSAL, sizeof *why & 0xff,
                                                     sizeof *why >> 8};
    memcpy(message + LINK_HEAD_SIZE, why, sizeof *why);
    return write(descriptor, message, sizeof message) == sizeof message;
}

/* For the parent: takes the next whole message from the bytes received. False where there is none
 * yet, which leaves the cursor as it was. */
bool link_take_message(cursor *received, uint8_t *version, uint8_t *type, rp_bytes *payload);

#endif
