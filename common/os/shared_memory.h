/* Memory that processes share, and the lock that tells who has it. */
#ifndef COMMON_OS_SHARED_MEMORY_H
#define COMMON_OS_SHARED_MEMORY_H

#include "common/error.h"
#include "common/os/process.h"

/* A descriptor of zeroed memory that a child can map too, or -1 with an error. */
int os_shared_memory(size_t size, rp_error *error);

/* Shared memory that is smaller is made that large. NULL where it fails. */
void *os_map(int descriptor, size_t size);
void os_unmap(void *memory, size_t size);

/* Children that are forked from now on lack that mapping. */
void os_keep_from_children(void *memory, size_t size);

/* Holds a read lock on the file for as long as this process lives, and keeps the descriptor. */
void os_lock(int descriptor);

/* Whether another process holds one. The id is 0 where that is out of this one's sight. */
bool os_find_lock_holder(int descriptor, process_id *holder);

#endif
