/* What this process has loaded, and its memory where that may not be there. */
#ifndef COMMON_OS_LOADED_H
#define COMMON_OS_LOADED_H

#include "common/list.h"

#include <stdint.h>

/* The program, and then its libraries in the order in which they were loaded. */
typedef struct loaded_files {
    string_list paths;     /* from the root */
    LIST(uint64_t) biases; /* what the loader has added to the addresses of each */
} loaded_files;

/* Fills a zeroed list, which must be cleared even where memory ran out. */
bool os_list_loaded(loaded_files *files);
void loaded_files_clear(loaded_files *files);

/* A number that grows whenever a library is loaded or unloaded. */
uint64_t os_load_count(void);

/* Copies from any address of this process, and returns 0 or an error number. That is EFAULT where
 * some of the bytes cannot be read. */
int os_read_memory(void *out, uint64_t address, size_t size);

#endif
