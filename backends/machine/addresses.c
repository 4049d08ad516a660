/* Sends the game's allocations to its own heap, places its mappings, and aligns its stack. */
#include "backends/machine/addresses.h"

#include "backends/machine/caller.h"
#include "backends/machine/heap.h"
#include "backends/machine/libc.h"
#include "common/units.h"

#include <alloca.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define STACK_ALIGNMENT (256 * KIB) /* more than the arguments and the environment take */

void *__libc_malloc(size_t size);

static bool has_own_heap;

static bool gets_own_heap(const void *caller)
{
    return has_own_heap && caller_is_game_on_its_thread(caller);
}

static void *allocate(const void *caller, size_t size, size_t alignment)
{
    const bool is_power_of_two = alignment > 0 && (alignment & (alignment - 1)) == 0;
    return is_power_of_two && gets_own_heap(caller) ? heap_allocate(size, alignment, false) : NULL;
}

/* A block stays in the heap that it is in. */
REPLACE(void *, realloc, (void *block, size_t size))
{
    void *moved = block ? NULL : allocate(CALLER, size, HEAP_ALIGNMENT);
    if (!heap_holds(block))
        return moved ? moved : REAL(realloc)(block, size);
    const size_t room = heap_size_of(block);
    if (size > 0 && size <= room)
        return block;
    if (size > 0 && !(moved = heap_allocate(size, HEAP_ALIGNMENT, false))) {
        errno = ENOMEM;
        return NULL;
    }
    if (moved)
        memcpy(moved, block, room);
    heap_free(block);
    return moved;
}

/* The first realloc() may be that of dlerror(), where a dlsym() would free the error that is being
 * told. So it is looked up with malloc(), which has been called by then. */
REPLACE(void *, malloc, (size_t size))
{
    if (!real_malloc)
        find_real(&real_realloc, "realloc");
    void *block = allocate(CALLER, size, HEAP_ALIGNMENT);
    return block ? block : REAL(malloc)(size);
}

REPLACE(void *, calloc, (size_t count, size_t each))
{
    size_t size;
    void *block = !__builtin_mul_overflow(count, each, &size) && gets_own_heap(CALLER)
                      ? heap_allocate(size, HEAP_ALIGNMENT, true)
                      : NULL;
    return block ? block : REAL(calloc)(count, each);
}

REPLACE(void *, aligned_alloc, (size_t alignment, size_t size))
{
    void *block = allocate(CALLER, size, alignment);
    return block ? block : REAL(aligned_alloc)(alignment, size);
}

REPLACE(void *, memalign, (size_t alignment, size_t size))
{
    void *block = allocate(CALLER, size, alignment);
    return block ? block : REAL(memalign)(alignment, size);
}

REPLACE(int, posix_memalign, (void **out, size_t alignment, size_t size))
{
    void *block = alignment >= sizeof block ? allocate(CALLER, size, alignment) : NULL;
    if (!block)
        return REAL(posix_memalign)(out, alignment, size);
    *out = block;
    return 0;
}

/* The first dlsym() of a thread may free the text of an earlier error, so that look-up is guarded.
 */
REPLACE(void, free, (void *block))
{
    static PER_THREAD bool is_looking_up;
    if (heap_holds(block)) {
        heap_free(block);
    } else if (real_free) {
        REAL(free)(block);
    } else if (!is_looking_up) {
        is_looking_up = true;
        REAL(free)(block);
        is_looking_up = false;
    }
}

REPLACE(size_t, malloc_usable_size, (void *block))
{
    return heap_holds(block) ? heap_size_of(block) : REAL(malloc_usable_size)(block);
}

/* ---- C++'s operator new and strdup(), whose own calls of malloc() would hide the caller ---- */

/* A library that was loaded at run time may have the C++ library to itself. */
static any_function *find_operator(any_function *_Atomic *found, const char *name)
{
    if (!find_real(found, name))
        *found = find_in_loaded("libstdc++.so.6", name);
    if (!*found)
        *found = find_in_loaded("libc++.so.1", name);
    return *found ? *found : (any_function *)replaced_malloc;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): lists of parameters take none */

#define REPLACE_NEW(function, parameters, arguments, alignment)                                    \
    REPLACE(void *, function, parameters)                                                          \
    {                                                                                              \
        void *block = allocate(CALLER, size, alignment);                                           \
        return block ? block                                                                       \
                     : ((__typeof__(replaced_##function) *)find_operator(&real_##function,         \
                                                                         #function))arguments;     \
    }

#define REPLACE_ALL_NEW(name)                                                                      \
    REPLACE_NEW(name, (size_t size), (size), HEAP_ALIGNMENT)                                       \
    REPLACE_NEW(name##RKSt9nothrow_t, (size_t size, const void *tag), (size, tag), HEAP_ALIGNMENT) \
    REPLACE_NEW(name##St11align_val_t, (size_t size, size_t unit), (size, unit), unit)

/* NOLINTEND(bugprone-macro-parentheses) */

REPLACE_ALL_NEW(_Znwm)
REPLACE_ALL_NEW(_Znam)

REPLACE(char *, strdup, (const char *text))
{
    char *block = has_own_heap ? allocate(CALLER, strlen(text) + 1, HEAP_ALIGNMENT) : NULL;
    return block ? memcpy(block, text, strlen(text) + 1) : REAL(strdup)(text);
}

/* ---- Mappings, from which interpreters make their heaps ---- */

REPLACE(void *, mmap64, (void *place, size_t size, int rights, int flags, int file, off_t offset))
{
    const int plain = MAP_PRIVATE | MAP_ANONYMOUS;
    if (!place && (flags & ~MAP_NORESERVE) == plain && gets_own_heap(CALLER))
        place = heap_place_mapping(size);
    return REAL(mmap64)(place, size, rights, flags, file, offset);
}

#ifdef __LP64__
EXPORTED __typeof__(replaced_mmap64) replaced_mmap __asm__("mmap") __attribute__((alias("mmap64")));
#endif

/* ---- The stack, whose start would depend on the size of the environment ---- */

typedef int main_function(int, char **, char **);

REPLACE(int, __libc_start_main,
        (main_function * start, int argc, char **argv, void *init, void *fini, void *loader_fini,
         void *stack_end))
{
    const size_t depth = (uintptr_t)__builtin_frame_address(0) % STACK_ALIGNMENT;
    volatile char *gap = alloca(has_own_heap ? depth + 1 : 1);
    *gap = 0;
    return REAL(__libc_start_main)(start, argc, argv, init, fini, loader_fini, stack_end) + *gap;
}

/* Whether a function that follows ours is missing, or is in a file with such a name. */
static bool comes_from(const char *function, const char *first, const char *second)
{
    Dl_info found;
    const void *address = dlsym(RTLD_NEXT, function);
    return !address || (dladdr(address, &found) &&
                        (strstr(found.dli_fname, first) || strstr(found.dli_fname, second)));
}

void addresses_pin(void)
{
    const char *choice = getenv(HEAP_VARIABLE);
    has_own_heap = !(choice && strcmp(choice, "libc") == 0) && sizeof(void *) == sizeof(uint64_t) &&
                   find_function(RTLD_DEFAULT, "free") == (any_function *)replaced_free &&
                   REAL(malloc) == __libc_malloc && comes_from("_Znwm", "/libstdc++.", "/libc++");
    if (has_own_heap)
        heap_start();
}
