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

static bool is_hook(Dwfl *process, uint64_t return_address)
{
    Dwfl_Module *file = file_at(process, return_address);
    const char *name = file ? dwfl_module_addrname(file, return_address - 1) : NULL;
    return name && text_starts_with(name, "rp_");
}

/* Where the game has Reprise linked into it, its frames start past the last public function. */
static size_t first_past_hooks(Dwfl *process, const debugger_stop *stop)
{
    size_t first = 0;
    for (size_t i = 0; i < stop->frame_count; i++) {
        if (is_hook(process, stop->frames[i]))
            first = i + 1;
    }
    return first;
}

/* `own` is the file that holds the observer. */
static uint64_t search(Dwfl *process, const debugger_stop *stop, Dwfl_Module *own, bool is_in_vm)
{
    const bool is_linked_in = !is_in_vm && !is_library(own);
    for (size_t i = is_linked_in ? first_past_hooks(process, stop) : 1; i < stop->frame_count;
         i++) {
        Dwfl_Module *file = file_at(process, stop->frames[i]);
        if (file && !is_library(file) && !(is_in_vm && file == own) &&
            !is_hook(process, stop->frames[i]))
            return stop->frames[i];
    }
    return 0;
}

static int add_frame(Dwfl_Frame *frame, void *user)
{
    debugger_stop *stack = user;
    Dwarf_Addr address;
    if (stack->frame_count == MAX_STOP_FRAMES || !dwfl_frame_pc(frame, &address, NULL))
        return DWARF_CB_ABORT;
    stack->frames[stack->frame_count++] = address;
    return DWARF_CB_OK;
}

/* The thread of the sound or the timers may have ended the iteration, while the main one sleeps. */
static uint64_t search_threads(Dwfl *process, const debugger_stop *stop, bool is_in_vm)
{
    /* The first frame may be that of a sanitizer. */
    Dwfl_Module *own = stop->frame_count > 1 ? file_at(process, stop->frames[1]) : NULL;
    if (!own)
        return 0;
    const uint64_t address = search(process, stop, own, is_in_vm);
    if (address || stop->thread == stop->process ||
        dwfl_linux_proc_attach(process, stop->process, false) != 0)
        return address;
    debugger_stop main_thread = {0};
    dwfl_getthread_frames(process, stop->process, add_frame, &main_thread);
    return search(process, &main_thread, own, is_in_vm);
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
    const uint64_t address = is_known ? search_threads(process, stop, is_in_vm) : 0;
    dwfl_end(process);
    return address;
}
