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

/* The name of any SDL's file, which is linked or to be loaded; and a part of SDL2 itself. */
static const char *const traces[] = {"libSDL", "SDL_DYNAMIC_API"};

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

static bool has_trace(uintptr_t start, size_t size, __typeof__(memmem) *find)
{
    for (size_t i = 0; i < COUNT_OF(traces); i++) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers
        if (find((const void *)start, size, traces[i], strlen(traces[i])))
            return true;
    }
    return false;
}

static int search_file(struct dl_phdr_info *object, size_t size, void *find)
{
    (void)size;
    if (code_kind_of(object) != CODE_OF_GAME)
        return false;
    for (size_t i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        if (segment->p_type == PT_LOAD && (segment->p_flags & (PF_R | PF_W)) == PF_R &&
            has_trace(object->dlpi_addr + segment->p_vaddr, segment->p_filesz,
                      (__typeof__(memmem) *)as_function(find)))
            return true;
    }
    return false;
}

/* A sanitizer's memmem() would not let us read between a program's constants. */
bool late_sdl_is_likely(void)
{
    void *find = dlsym(dlopen(LIBC_SO, RTLD_LAZY), "memmem");
    return is_interpreter() || dl_iterate_phdr(search_file, find);
}
