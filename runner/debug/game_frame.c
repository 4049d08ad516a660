/* Tells Reprise and the libraries from the game, by the names of files and functions. */
#include "runner/debug/game_frame.h"

#include "common/os/path.h"
#include "common/text.h"

#include <elfutils/libdwfl.h>

/* The sanitizers' libraries have a backtrace() of their own. */
static const char *const libraries[] = {"libreprise", "libSDL",     "libc.so",     "libc-",
                                        "libstdc++",  "libasan.so", "libclang_rt."};

/* A return address may lie just past its function. */
static Dwfl_Module *file_at(Dwfl *process, uint64_t return_address)
{
    return dwfl_addrmodule(process, return_address - 1);
}

static bool is_library(Dwfl_Module *file)
{
    const char *path = dwfl_module_info(file, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
    for (size_t i = 0; path && i < COUNT_OF(libraries); i++) {
        if (text_starts_with(path_name(path), libraries[i]))
            return true;
    }
    return false;
}

/* Where the game has Reprise linked into it, its frames start past the last public function. */
static size_t first_past_hooks(Dwfl *process, const debugger_stop *stop)
{
    size_t first = 0;
    for (size_t i = 0; i < stop->frame_count; i++) {
        Dwfl_Module *file = file_at(process, stop->frames[i]);
        const char *name = file ? dwfl_module_addrname(file, stop->frames[i] - 1) : NULL;
        if (name && text_starts_with(name, "rp_"))
            first = i + 1;
    }
    return first;
}

static uint64_t search(Dwfl *process, const debugger_stop *stop, bool is_in_vm)
{
    /* The first frame may be that of a sanitizer, but the second is in the observer's file. */
    Dwfl_Module *own = stop->frame_count > 1 ? file_at(process, stop->frames[1]) : NULL;
    const bool is_linked_in = !is_in_vm && own && !is_library(own);
    for (size_t i = is_linked_in ? first_past_hooks(process, stop) : 1; i < stop->frame_count;
         i++) {
        Dwfl_Module *file = file_at(process, stop->frames[i]);
        if (file && !is_library(file) && !(is_in_vm && file == own))
            return stop->frames[i];
    }
    return 0;
}

static int find_no_debug_file(Dwfl_Module *file, void **user, const char *name, Dwarf_Addr base,
                              const char *path, const char *link, GElf_Word checksum, char **found)
{
    (void)file, (void)user, (void)name, (void)base;
    (void)path, (void)link, (void)checksum, (void)found;
    return -1;
}

uint64_t game_frame_find(const debugger_stop *stop, bool is_in_vm)
{
    static const Dwfl_Callbacks callbacks = {.find_elf = dwfl_linux_proc_find_elf,
                                             .find_debuginfo = find_no_debug_file};
    Dwfl *process = dwfl_begin(&callbacks);
    const bool is_known = process && dwfl_linux_proc_report(process, stop->process) == 0 &&
                          dwfl_report_end(process, NULL, NULL) == 0;
    const uint64_t address = is_known ? search(process, stop, is_in_vm) : 0;
    dwfl_end(process);
    return address;
}
