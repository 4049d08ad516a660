/* Reaches the calls that no import leads to: those of a game that finds SDL2's functions with
 * dlsym(), as sdl12-compat does, or that has SDL2 linked into it. Every copy of SDL2 sends each
 * call through a table, and at its first call has that filled by the library that SDL_DYNAMIC_API
 * names. Here all tables lead to the shared SDL2, but for the functions that Reprise intercepts. */
#include "backends/machine/machine.h"
#include "backends/preload/process.h"
#include "backends/preload/sdl2.h"
#include "backends/layer/library.h"

enum { TABLE_VERSION = 1, REFUSED = -1 };

typedef struct jump_table {
    any_function **slots;
    size_t count;
} jump_table;

EXPORTED int32_t SDL_DYNAPI_entry(uint32_t version, void *slots, uint32_t size);
EXPORTED any_function *rp_preload_find_in_sdl(const char *name);

static jump_table shared_table;
static void *(*sdl_calloc)(size_t count, size_t size);
static bool is_in_upper_half;

static void note_upper_half(void)
{
    is_in_upper_half = true;
}

static void note_lower_half(void)
{
    is_in_upper_half = false;
}

/* No header says which slot a function has, but it does nothing except go through that one. So it
 * is called while the slots say which half they are in. This ruins the table. NULL where SDL lacks
 * it.
 */
static any_function **find_slot(void *sdl, jump_table part, const char *name)
{
    any_function *function = find_function(sdl, name);
    while (function && part.count > 1) {
        const size_t half = part.count / 2;
        for (size_t i = 0; i < part.count; i++)
            part.slots[i] = i < half ? note_lower_half : note_upper_half;
        function();
        part = is_in_upper_half ? (jump_table){part.slots + half, part.count - half}
                                : (jump_table){part.slots, half};
    }
    return function ? part.slots : NULL;
}

/* What the heap held depends on the drivers. Older versions of sdl12-compat put it on the screen.
 */
static void *allocate_zeroed(size_t size)
{
    return sdl_calloc(1, size);
}

static int32_t fill_shared_table(void *sdl, __typeof__(SDL_DYNAPI_entry) *fill, jump_table table)
{
    any_function **slots[sdl_function_count];
    for (size_t i = 0; i < sdl_function_count; i++)
        slots[i] = find_slot(sdl, table, sdl_functions[i].way->name);
    any_function **malloc_slot = find_slot(sdl, table, "SDL_malloc");
    if (!malloc_slot ||
        fill(TABLE_VERSION, table.slots, (uint32_t)(table.count * sizeof *table.slots)) < 0)
        return REFUSED;

    for (size_t i = 0; i < sdl_function_count; i++) {
        if (!slots[i])
            continue;
        sdl_functions[i].way->real = *slots[i];
        *slots[i] = sdl_functions[i].routed;
    }
    sdl_calloc = (__typeof__(sdl_calloc))find_function(sdl, "SDL_calloc");
    *malloc_slot = (any_function *)allocate_zeroed;
    shared_table = table;
    return 0;
}

static void have_shared_table_filled(void)
{
    any_function *harmless = find_in_loaded(SDL_LIBRARY, "SDL_GetPlatform");
    if (harmless)
        ((const char *(*)(void))harmless)();
}

static void refuse_newer_function(void)
{
    process_refuse("it brings along a newer SDL2 than this machine has, and calls a function that "
                   "only the newer one has; put a newer SDL2 in LD_LIBRARY_PATH");
}

/* A newer SDL2 has added slots at the end. */
static int32_t copy_shared_table(jump_table table)
{
    have_shared_table_filled();
    if (!shared_table.slots)
        return REFUSED;
    for (size_t i = 0; i < table.count; i++)
        table.slots[i] = i < shared_table.count ? shared_table.slots[i] : refuse_newer_function;
    return 0;
}

/* SDL loads this library itself where a launcher has taken it out of LD_PRELOAD. */
static bool is_preloaded(void)
{
    return dlsym(dlopen(NULL, RTLD_LAZY), "rp_preload_find_in_sdl") != NULL;
}

int32_t SDL_DYNAPI_entry(uint32_t version, void *slots, uint32_t size)
{
    if (version != TABLE_VERSION || !is_preloaded())
        return REFUSED;
    library_depth++;
    const jump_table table = {slots, size / sizeof *table.slots};
    void *sdl = dlopen(SDL_LIBRARY, RTLD_LAZY);
    void *fill = sdl ? dlsym(sdl, "SDL_DYNAPI_entry") : NULL;
    const int32_t result =
        is_in_same_file(fill, slots)
            ? fill_shared_table(sdl, (__typeof__(SDL_DYNAPI_entry) *)as_function(fill), table)
            : copy_shared_table(table);
    dlerror(); /* the program must not find an error of ours there */
    library_depth--;
    return result;
}

/* For the SDL layer, whose own calls must not come back to it. NULL where they would not. */
any_function *rp_preload_find_in_sdl(const char *name)
{
    have_shared_table_filled();
    const sdl_function *function = shared_table.slots ? sdl_function_named(name) : NULL;
    return function ? function->way->real : NULL;
}
