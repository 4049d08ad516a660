/* A thread's stack as places in files, which another process can name after this one has died.
 * All of this is safe in a signal handler. */
#ifndef COMMON_OS_STACK_RECORD_H
#define COMMON_OS_STACK_RECORD_H

#include "common/os/process.h"
#include "common/os/stack.h"

#include <signal.h>
#include <stdatomic.h>

enum { CODE_PATH_SIZE = 1024 };

typedef struct code_place {
    char path[CODE_PATH_SIZE]; /* of a program or a library, or "" for code that is in no file */
    uint64_t offset;           /* in that file */
} code_place;

enum { RECORD_EMPTY, RECORD_BEGUN, RECORD_DONE };

/* It is part of the link to a parent, so its layout stays as it is. A zeroed one is empty. */
typedef struct stack_record {
    _Atomic uint32_t state;
    uint32_t count;
    code_place places[MAX_STACK_ADDRESSES]; /* innermost first */
} stack_record;

/* Records this thread's stack, unless the record has one. */
void stack_record_take(stack_record *self, const stack_origin *origin);

/* Records addresses of a process that is still there. */
void stack_record_fill(stack_record *self, process_id process, const stack_addresses *found);

/* Has a thread of a process that watches signals record its stack, and waits a while for that. The
 * thread never goes on afterwards. Where there is no such thread, the main one is asked. */
bool stack_record_request(const stack_record *self, process_id process, process_id thread);
bool stack_record_is_request(const siginfo_t *info);

#endif
