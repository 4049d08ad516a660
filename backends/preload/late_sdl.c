/* Looks at the program's name, and for traces of SDL in the game's code. */
#include "backends/preload/late_sdl.h"

#include "backends/machine/code_kind.h"
#include "backends/machine/libc.h"
#include "backends/machine/machine.h"
#include "common/list.h"
#include "common/text.h"

#include <gnu/lib-names.h>
#include <limits.h>
#include <string.h>

/* A version may follow. */
static const char *const interpreters[] = {"python", "perl", "lua"};

/* The name of any SDL's file, which is linked or to be loaded; and a part of each SDL itself. */
static const char *const any_traces[] = {"libSDL", "SDL_DYNAMIC_API", "SDL3_DYNAMIC_API", NULL};
static const char *const sdl3_traces[] = {"libSDL3", "SDL3_DYNAMIC_API", NULL};

typedef struct search {
    __typeof__(memmem) *find;
    const char *const *traces;
} search;

static bool is_interpreter(void)
{
    char path[PATH_MAX];
    const char *name = machine_find_program(path);
    for (size_t i = 0; i < COUNT_OF(interpreters); i++) {
        if (text_starts_with(name, interpreters[i]))
            return true;
    }
    return false;
}

static bool has_trace(uintptr_t start, size_t size, const search *wanted)
{
    for (const char *const *trace = wanted->traces; *trace; trace++) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers
        if (wanted->find((const void *)start, size, *trace, strlen(*trace)))
            return true;
    }
    return false;
}

static int search_file(struct dl_phdr_info *object, size_t size, void *wanted)
{
    (void)size;
    if (code_kind_of(object) != CODE_OF_GAME)
        return false;
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD && (segment->p_flags & (PF_R | PF_W)) == PF_R &&
            has_trace(object->dlpi_addr + segment->p_vaddr, segment->p_filesz, wanted))
            return true;
    }
    return false;
}

/* A sanitizer's memmem() would not let us read between a program's constants. */
static bool game_has(const char *const *traces)
{
    any_function *find = find_function(dlopen(LIBC_SO, RTLD_LAZY), "memmem");
    return dl_iterate_phdr(search_file, &(search){(__typeof__(memmem) *)find, traces});
}

bool late_sdl_is_likely(void)
{
    return is_interpreter() || game_has(any_traces);
}

bool late_sdl_is_sdl3(void)
{
    return game_has(sdl3_traces);
}
