/* What the preload knows of the process that it is in. It is in every process of a launcher script,
 * so it links only libc, and does nothing where SDL is not used. */
#ifndef BACKENDS_PRELOAD_PROCESS_H
#define BACKENDS_PRELOAD_PROCESS_H

#include "backends/machine/libc.h"

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

/* sdl2-compat keeps its SDL3 to itself, so this is not found there. */
#define SDL3_ONLY_FUNCTION "SDL_GetWindowProperties"

typedef struct process_facts {
    bool may_take_session; /* `reprise` is waiting, and the program does not link the library */
    bool is_replay;
    bool has_sdl3; /* as far as can be told before its first call */
    char scratch[PATH_MAX];
    int report_descriptor;
    uint32_t rules;
    int argc;
    char **argv;
} process_facts;

extern process_facts process;

/* False where it would not fit. */
bool process_scratch_path(char out[PATH_MAX], const char *name);

/* Sends the reason for `reprise` to report, and exits. */
_Noreturn void process_refuse(const char *reason);

/* From now on the process runs as it would without the preload. */
void process_release(void);

/* Whether it links the SDL layer, and replays a recording from before it did. The preload then
 * stays at work, so that the game sees the machine that it saw when it was recorded. */
bool process_has_gained_hooks(void);

/* Called by libreprise as it is loaded. */
EXPORTED void rp_preload_stand_down(void);

#endif
