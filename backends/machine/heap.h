/* A heap that only the game's own code allocates from. Drivers use another amount of libc's heap in
 * each run, so only here do the game's addresses, and the bytes that it has not set, repeat. */
#ifndef BACKENDS_MACHINE_HEAP_H
#define BACKENDS_MACHINE_HEAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Far from all that the kernel and the loader place. Mappings follow the heap. */
#define HEAP_START (UINT64_C(1) << 45)
#define HEAP_SPAN (UINT64_C(1) << 40)

enum { HEAP_ALIGNMENT = 16 };

/* Before the first block. */
void heap_start(void);

static inline bool heap_holds(const void *block)
{
    return (uint64_t)(uintptr_t)block - HEAP_START < HEAP_SPAN;
}

/* NULL where the heap has no room. The alignment is a power of two. */
void *heap_allocate(size_t size, size_t alignment, bool clears);

/* These abort, as libc does, where the block is not in use. */
void heap_free(void *block);
size_t heap_size_of(const void *block);

/* Where the game's next mapping of that size is to be. */
void *heap_place_mapping(size_t size);

#endif
