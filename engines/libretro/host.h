/* All that the engine keeps about the core that it runs. */
#ifndef ENGINES_LIBRETRO_HOST_H
#define ENGINES_LIBRETRO_HOST_H

#include "engines/libretro/archive.h"
#include "engines/libretro/input.h"
#include "engines/libretro/library.h"
#include "engines/libretro/options.h"
#include "engines/libretro/output.h"

#include <sys/types.h>

enum { CORE_PORTS = 2, CORE_MAX_AREAS = 64, CORE_TITLE_SIZE = 200, CORE_MESSAGE_SIZE = 256 };

/* A folder in which nobody can find or make a file. Given none at all, cores pick their own. */
#define NO_FOLDER "/dev/null"

typedef struct core_memory {
    uint8_t *data;
    size_t size;
} core_memory;

/* A forked copy of the process whose result has not been collected. A zeroed one is none. */
typedef struct core_copy {
    struct shared_state *shared;
    int done; /* a pipe that the copy closes */
} core_copy;

/* Where a core's clocks and its rand() start. */
typedef struct core_conditions {
    int64_t date;
    uint32_t seed;
} core_conditions;

typedef struct core_host {
    rp_system *system;
    core_conditions conditions;
    core_library library;
    core_options options;
    core_input input;
    core_output output;
    unpacked_game unpacked;

    /* The recording is release 1's, whose host had no light gun, opened no archives, stored no
     * aspect ratio and knew fewer quirks. */
    bool is_release1;

    bool initialized; /* retro_init() has run */
    bool game_loaded;
    bool has_run;
    pid_t last_copy;             /* see snapshot.c */
    core_copy snapshot_copy;     /* see core_snapshot_begin() */
    char title[CORE_TITLE_SIZE]; /* what its saves are named after */
    char system_folder[PATH_MAX];

    /* What the core has told us. */
    bool runs_without_game;
    bool wants_gpu;
    uint64_t quirks;        /* of serialization */
    bool states_unreliable; /* so none is saved or loaded */
    bool shutting_down;
    struct retro_memory_descriptor areas[CORE_MAX_AREAS]; /* the writable part of its memory map */
    size_t area_count;
    struct retro_frame_time_callback frame_time;
    char last_message[CORE_MESSAGE_SIZE];

    /* What the core gets in place of the machine's clock and the C library's generator. */
    uint64_t elapsed_us;
    uint32_t random_state;
} core_host;

/* libretro's callbacks carry no context, so a process hosts one core at a time: this one. */
extern core_host *current_host;

#endif
