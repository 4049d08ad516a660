/* Looks at the process before main(), and steps aside for a program that links the library. */
#include "backends/preload/process.h"

#include "backends/preload/dispatch.h"
#include "backends/preload/handover.h"
#include "common/list.h"

#include <reprise/system.h>

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { VARIABLE_NAME_SIZE = 64, DECIMAL = 10 };

process_facts process;
static bool has_stood_down;

bool process_scratch_path(char out[PATH_MAX], const char *name)
{
    return snprintf(out, PATH_MAX, "%s/%s", process.scratch, name) < PATH_MAX;
}

static void leave_reason(const char *reason)
{
    char path[PATH_MAX];
    FILE *file = process_scratch_path(path, SCRATCH_REFUSAL) ? fopen(path, "we") : NULL;
    if (!file)
        return;
    fputs(reason, file);
    fclose(file);
}

void process_refuse(const char *reason)
{
    leave_reason(reason);
    _exit(RP_BAD_USAGE);
}

void rp_preload_stand_down(void)
{
    static const char *const names[] = {SAVED_VARIABLES};
    if (dispatch_is_inside())
        return; /* the preload is loading the library itself */
    has_stood_down = true;
    process.may_take_session = false;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char saved_name[VARIABLE_NAME_SIZE];
        snprintf(saved_name, sizeof saved_name, SAVED_PREFIX "%s", names[i]);
        const char *saved = getenv(saved_name);
        if (saved && *saved)
            setenv(names[i], saved + 1, true);
        else if (saved)
            unsetenv(names[i]);
    }
}

static void find_own_folder(void)
{
    char *slash = realpath("/proc/self/exe", process.folder) ? strrchr(process.folder, '/') : NULL;
    if (slash)
        slash[1] = '\0';
}

/* The GNU C library gives a constructor the arguments of main(). */
__attribute__((constructor)) static void look_around(int argc, char **argv)
{
    const char *scratch = getenv(SCRATCH_VARIABLE);
    const char *seed = getenv(SEED_VARIABLE);
    const char *date = getenv(DATE_VARIABLE);
    if (has_stood_down || !scratch || !seed || !date)
        return;
    snprintf(process.scratch, sizeof process.scratch, "%s", scratch);
    process.seed = strtoull(seed, NULL, DECIMAL);
    process.date = strtoll(date, NULL, DECIMAL);
    process.argc = argc;
    process.argv = argv;
    find_own_folder();
    process.has_sdl2 = dlsym(RTLD_NEXT, "SDL_GetWindowSurface") != NULL;
    if (dlsym(RTLD_NEXT, "SDL_GetWindowProperties") && !dlsym(RTLD_NEXT, "SDL_RWFromFile")) {
        process.has_sdl2 = false;
        leave_reason("it uses SDL3, and only SDL2 programs can be recorded unmodified");
    }
    dlerror(); /* the program must not find an error of ours there */
    process.may_take_session = true;
}
