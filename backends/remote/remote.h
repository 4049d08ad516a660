/* The window of a parent process, as a backend. */
#ifndef BACKENDS_REMOTE_REMOTE_H
#define BACKENDS_REMOTE_REMOTE_H

#include "backends/backend.h"

typedef struct remote_backend {
    backend base;
    const rp_system *system;
} remote_backend;

/* For a session that has the remote observer. It needs no closing. */
remote_backend remote_backend_of(const rp_system *system);

#endif
