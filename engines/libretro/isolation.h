/* Keeps the real machine out of a core, and a core out of standard output. */
#ifndef ENGINES_LIBRETRO_ISOLATION_H
#define ENGINES_LIBRETRO_ISOLATION_H

#include "engines/libretro/host.h"

/* Gives the core clocks that count its frames, UTC as its time zone, and a rand() of its own.
 * Returns false after rp_fail(). */
bool isolation_replace_imports(core_host *host);

/* libretro's performance interface, on the same clock. */
extern const struct retro_perf_callback isolation_perf_interface;

/* In between, new heap memory is zero, whatever was there and whatever MALLOC_PERTURB_ says. */
void isolation_begin_clean_heap(void);
void isolation_end_clean_heap(void);

/* Every call into the core goes between these: what it prints lands on standard error. */
int isolation_divert_stdout(void);
void isolation_restore_stdout(int diverted);

#endif
