/* A pilot steers the VM between two frames. The transport bar is one. */
#ifndef VM_OBSERVER_H
#define VM_OBSERVER_H

#include "backends/backend.h"
#include "recorder/session/session.h"
#include "vm/loop.h"

/* Valid during one call. A seek or a take-over may bring a new session and a new game. */
typedef struct pilot_view {
    /* The pilot may set its speed, add a mark, flush its sink, and set `system.stopping`. */
    session *running;
    const game_loop *loop;
    const verdict *failure; /* the earliest in all sessions of this run, or NULL */
    const char *refusal;    /* why the last take-over did not come about, or "" */
} pilot_view;

typedef enum order_kind {
    ORDER_GO_ON,    /* with the next frame; once the session has finished, this ends the run */
    ORDER_SEEK,     /* run unseen until `position` iterations, at least 1, have finished */
    ORDER_TAKE_OVER /* go live at `position`, in a new recording that holds the past too */
} order_kind;

typedef struct pilot_order {
    order_kind kind;
    uint64_t position;
} pilot_order;

typedef struct pilot pilot;

/* A pilot's own struct starts with this one. */
struct pilot {
    /* Takes the place of window_backend_open(). Where it fails, `steer` is never called. */
    backend *(*open)(pilot *self, const char *title, rp_error *error);

    /* Called after each frame, seen or not. The run is paused until it returns. */
    pilot_order (*steer)(pilot *self, const pilot_view *view);
};

#endif
