/* A socket between two processes that carries whole messages, and descriptors with them. */
#ifndef COMMON_OS_CHANNEL_H
#define COMMON_OS_CHANNEL_H

#include "common/os/process.h"

enum { MAX_PASSED_DESCRIPTORS = 8 };

#define WAIT_FOR_EVER (-1)

typedef struct passed_descriptors {
    int of[MAX_PASSED_DESCRIPTORS];
    size_t count;
} passed_descriptors;

bool channel_open(int ends[2], rp_error *error);

/* The process that has opened it. */
process_id channel_opener(int end);

/* The message must not be empty. `passed` may be NULL, and stays open. */
bool channel_send(int end, const buffer *message, const passed_descriptors *passed);

/* Replaces the buffer's contents. False where no message comes in time, or the other end is closed.
 * The caller owns what is passed. */
bool channel_receive(int end, int patience_ms, buffer *message, passed_descriptors *passed);

void passed_descriptors_close(passed_descriptors *passed);

#endif
