/* What the preload needs to know of `reprise`. It is a client of the link like any child, but has
 * to read these options, and may have to refuse, before it has loaded the library. */
#ifndef BACKENDS_PRELOAD_HANDOVER_H
#define BACKENDS_PRELOAD_HANDOVER_H

#include "recorder/session/link.h"

#define PRELOAD_LIBRARY "libreprise-preload.so"

#define SEED_OPTION OPTION_PREFIX "RANDOM_SEED"
#define DATE_OPTION OPTION_PREFIX "START_DATE"
#define RULES_OPTION OPTION_PREFIX "RULES"
#define REPLAY_OPTION OPTION_PREFIX "REPLAY"
#define NAME_OPTION OPTION_PREFIX "ENGINE" /* of the game; in a live run, of the command */
#define UNMODIFIED_OPTION OPTION_PREFIX "UNMODIFIED"
#define SCRATCH_OPTION OPTION_PREFIX "SCRATCH"
#define REPORT_OPTION OPTION_PREFIX "REPORT_DESCRIPTOR"
#define PROGRESS_OPTION OPTION_PREFIX "PROGRESS_DESCRIPTOR"
#define SINK_OPTION OPTION_PREFIX "RECORD_DESCRIPTOR"
#define OFFER_OPTION OPTION_PREFIX "OFFER_DESCRIPTOR"
#define HEADLESS_OPTION OPTION_PREFIX "DISABLE_DISPLAY"
#define GRANTED_OPTION OPTION_PREFIX "GRANTED"
#define CONFINED_OPTION OPTION_PREFIX "CONFINED"
#define RESTART_OPTION OPTION_PREFIX "RESTART_DESCRIPTOR"

/* In the scratch folder. */
#define SCRATCH_HOME "home"
#define SCRATCH_CACHE "cache"
#define SCRATCH_TEMPORARY "tmp"
#define SCRATCH_NAMES "names" /* of the files that the home began with, each with a NUL */

/* A program that links the library gets these variables back. With this prefix, each is "=" and
 * its old value, or "" where it had none. */
#define SAVED_PREFIX "REPRISE_SAVED_"
#define SAVED_VARIABLES                                                                            \
    "HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "TZ",          \
        "LC_ALL", "LANGUAGE", "LD_PRELOAD", "ASAN_OPTIONS", "TMPDIR", "USER", "LOGNAME",           \
        "HOSTNAME", "LD_LIBRARY_PATH", "SDL_DYNAMIC_API", "SDL3_DYNAMIC_API"

#endif
