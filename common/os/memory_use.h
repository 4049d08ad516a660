/* How much memory a process takes. */
#ifndef COMMON_OS_MEMORY_USE_H
#define COMMON_OS_MEMORY_USE_H

#include "common/os/process.h"

/* In bytes. */
typedef struct memory_use {
    uint64_t share; /* each page divided by the number of processes that have it */
    uint64_t own;   /* the pages that no other has */
} memory_use;

/* Zero where the system does not tell. */
memory_use os_memory_use(process_id id);

/* Of the machine, in bytes; 0 where that is not known. */
uint64_t os_memory_size(void);

#endif
