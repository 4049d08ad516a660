/* What `reprise` hands over to the preload: a scratch folder, and variables of the environment. */
#ifndef BACKENDS_PRELOAD_HANDOVER_H
#define BACKENDS_PRELOAD_HANDOVER_H

#define PRELOAD_LIBRARY "libreprise-preload.so"

/* The session opens at the first call of SDL. These two hold from before main(). */
#define SEED_VARIABLE "REPRISE_PRELOAD_SEED"
#define DATE_VARIABLE "REPRISE_PRELOAD_DATE"

#define NAME_VARIABLE "REPRISE_PRELOAD_NAME" /* of the game, where a recording knows it */
#define SCRATCH_VARIABLE "REPRISE_PRELOAD_SCRATCH"

/* In the scratch folder. */
#define SCRATCH_HOME "home"
#define SCRATCH_NAMES "names" /* of the files that the home began with, each with a NUL */
#define SCRATCH_HOME_TROUBLE "home-trouble" /* an rp_error, where the home could not be filled */
#define SCRATCH_REFUSAL "refusal" /* the text of why the preload cannot take the session */

/* A program that links the library gets these variables back. With this prefix, each is "=" and
 * its old value, or "" where it had none. */
#define SAVED_PREFIX "REPRISE_SAVED_"
#define SAVED_VARIABLES                                                                            \
    "HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "TZ",          \
        "LC_ALL", "LANGUAGE", "LD_PRELOAD", "ASAN_OPTIONS"

#endif
