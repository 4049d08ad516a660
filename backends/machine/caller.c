/* The game is the program, the libraries in its folder, those that use SDL2, and the run-time
 * libraries of languages. */
#include "backends/machine/caller.h"

#include "backends/machine/machine.h"
#include "common/list.h"

#include <link.h>
#include <string.h>
#include <unistd.h>

#define SDL_PREFIX "libSDL2-"

enum { CACHE_SIZE = 16 };

typedef enum code_kind {
    CODE_OF_OTHERS,
    CODE_OF_GAME,
    CODE_OF_LANGUAGE /* which drivers use too */
} code_kind;

typedef struct code_range {
    uintptr_t start, size;
    code_kind kind;
} code_range;

static const char *const language_prefixes[] = {"libstdc++.", "libc++.", "liblua", "libpython",
                                                "libasan."};

PER_THREAD int library_depth;
static PER_THREAD code_range cache[CACHE_SIZE];
static PER_THREAD size_t cached_count;

extern void __asan_init(void) __attribute__((weak));

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* NOLINTBEGIN(performance-no-int-to-ptr): the loader gives addresses as numbers */
static bool needs_sdl(const struct dl_phdr_info *object, const ElfW(Phdr) * segment)
{
    const ElfW(Dyn) *entries = (const void *)(object->dlpi_addr + segment->p_vaddr);
    uintptr_t strings = 0;
    for (const ElfW(Dyn) *entry = entries; entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag == DT_STRTAB)
            strings = entry->d_un.d_ptr;
    }
    if (strings < object->dlpi_addr) /* on some machines the loader leaves it relative */
        strings += object->dlpi_addr;
    for (const ElfW(Dyn) *entry = entries; entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag == DT_NEEDED &&
            starts_with((const char *)(strings + entry->d_un.d_val), SDL_PREFIX))
            return true;
    }
    return false;
}
/* NOLINTEND(performance-no-int-to-ptr) */

static code_kind kind_of_object(const struct dl_phdr_info *object)
{
    const char *path = object->dlpi_name;
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    if (starts_with(name, SDL_PREFIX) || starts_with(name, "libreprise"))
        return CODE_OF_OTHERS;
    for (size_t i = 0; i < COUNT_OF(language_prefixes); i++) {
        if (starts_with(name, language_prefixes[i]))
            return CODE_OF_LANGUAGE;
    }
    const char *folder = current_machine.program_folder;
    if (*path != '/' || (strlen(folder) > 1 && starts_with(path, folder)))
        return CODE_OF_GAME;
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        if (object->dlpi_phdr[i].p_type == PT_DYNAMIC && needs_sdl(object, &object->dlpi_phdr[i]))
            return CODE_OF_GAME;
    }
    return CODE_OF_OTHERS;
}

/* The range comes in as one address, and is widened to the segment that holds it. */
static int find_range(struct dl_phdr_info *object, size_t size, void *user)
{
    (void)size;
    code_range *range = user;
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        const uintptr_t start = object->dlpi_addr + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && range->start - start < segment->p_memsz) {
            *range = (code_range){start, segment->p_memsz, kind_of_object(object)};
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
