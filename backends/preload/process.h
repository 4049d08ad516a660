/* What the preload knows of the process that it is in. It is in every process of a launcher script,
 * so it links only libc, and does nothing where SDL2 is not used. */
#ifndef BACKENDS_PRELOAD_PROCESS_H
#define BACKENDS_PRELOAD_PROCESS_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

#define EXPORTED __attribute__((visibility("default")))

/* The first use of any other kind may allocate, and an allocator may be the caller. */
#define PER_THREAD _Thread_local __attribute__((tls_model("initial-exec")))

typedef struct process_facts {
    bool may_take_session; /* `reprise` is waiting, and the program does not link the library */
    bool has_sdl2;
    uint64_t seed;
    int64_t date;
    char scratch[PATH_MAX];
    char folder[PATH_MAX]; /* of the program, with the last slash */
    int argc;
    char **argv;
} process_facts;

extern process_facts process;

/* False where it would not fit. */
bool process_scratch_path(char out[PATH_MAX], const char *name);

/* Leaves the reason for `reprise` to report, and exits. */
_Noreturn void process_refuse(const char *reason);

/* Called by libreprise as it is loaded. */
EXPORTED void rp_preload_stand_down(void);

#endif
