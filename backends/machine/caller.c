/* Finds the code that an address lies in, and remembers the last few. */
#include "backends/machine/caller.h"

#include "backends/machine/code_kind.h"
#include "backends/machine/machine.h"

#include <unistd.h>

enum { CACHE_SIZE = 16 };

typedef struct code_range {
    uintptr_t start, size;
    code_kind kind;
} code_range;

PER_THREAD int library_depth;
static PER_THREAD code_range cache[CACHE_SIZE];
static PER_THREAD size_t cached_count;

extern void __asan_init(void) __attribute__((weak));

/* The range comes in as one address, and is widened to the segment that holds it. */
static int find_range(struct dl_phdr_info *object, size_t size, void *user)
{
    (void)size;
    code_range *range = user;
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        const uintptr_t start = object->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && range->start - start < segment->p_memsz) {
            *range = (code_range){start, segment->p_memsz, code_kind_of(object)};
            return true;
        }
    }
    return false;
}

static code_kind kind_at(const void *address)
{
    if (!current_machine.is_pinned || library_depth > 0)
        return CODE_OF_OTHERS;
    for (size_t i = 0; i < CACHE_SIZE; i++) {
        if ((uintptr_t)address - cache[i].start < cache[i].size)
            return cache[i].kind;
    }
    code_range range = {(uintptr_t)address, 1, CODE_OF_LANGUAGE}; /* compiled at run time */
    dl_iterate_phdr(find_range, &range);
    cache[cached_count++ % CACHE_SIZE] = range;
    return range.kind;
}

/* Until the session opens, it is the process's first. */
static bool is_game_thread(void)
{
    return current_machine.is_open ? pthread_equal(current_machine.game_thread, pthread_self())
                                   : gettid() == getpid();
}

bool caller_is_game(const void *address)
{
    return current_machine.only_game_calls || kind_at(address) != CODE_OF_OTHERS;
}

bool caller_is_pinned(const void *address)
{
    if (current_machine.only_game_calls)
        return true;
    const code_kind kind = kind_at(address);
    if (kind == CODE_OF_OTHERS)
        return false;
    if (is_game_thread())
        return true;

    /* ASan passes everyone's calls on from inside the program. */
    if (kind == CODE_OF_GAME && current_machine.is_open && !__asan_init)
        current_machine.warn_of_thread();
    return false;
}
