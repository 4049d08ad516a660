/* An observer of the VM sees each frame, and may steer before the next. The transport bar is one.
 * Unlike an observer of a session, it outlives the seeks and take-overs that it orders. */
#ifndef VM_OBSERVER_H
#define VM_OBSERVER_H

#include "backends/backend.h"
#include "recorder/session/session.h"
#include "vm/loop.h"

/* Valid during one call. A seek or a take-over may bring a new session and a new game. */
typedef struct vm_view {
    session *running;
    session_status status;
    const game_loop *loop;
    const verdict *failure; /* the earliest in all sessions of this run, or NULL */
    const char *refusal;    /* why the last take-over did not come about, or "" */
} vm_view;

typedef enum order_kind {
    ORDER_GO_ON,    /* with the next frame; once the session has ended, this ends the run */
    ORDER_SEEK,     /* run unseen until `position` iterations, at least 1, have finished */
    ORDER_TAKE_OVER /* go live at `position`, in a new recording that holds the past too */
} order_kind;

typedef struct vm_order {
    order_kind kind;
    uint64_t position;
} vm_order;

typedef struct vm_observer vm_observer;

/* An observer's own struct starts with this one. */
struct vm_observer {
    /* Takes the place of window_backend_open(). Where it fails, `after_frame` is never called. */
    backend *(*open)(vm_observer *self, const char *title, rp_error *error);

    /* Called after each frame, seen or not. The run is paused until it returns. */
    vm_order (*after_frame)(vm_observer *self, const vm_view *view);
};

#endif
