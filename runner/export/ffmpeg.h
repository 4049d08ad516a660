/* One run of the program ffmpeg. */
#ifndef RUNNER_EXPORT_FFMPEG_H
#define RUNNER_EXPORT_FFMPEG_H

#include "common/list.h"
#include "common/os/process.h"

/* A zeroed one has no arguments yet. */
typedef struct ffmpeg {
    string_list arguments;
    bool out_of_memory;
    process_id id; /* 0 unless it runs */
    int input, log;
} ffmpeg;

/* Adds arguments, with a space between each two. */
void ffmpeg_add(ffmpeg *self, const char *format, ...) RP_PRINTF(2);

/* Adds the name of a file, which is never taken for an option or a protocol. */
void ffmpeg_add_file(ffmpeg *self, const char *path);

bool ffmpeg_start(ffmpeg *self, rp_error *error);

/* Writes to its standard input. After a failure it has ended. */
bool ffmpeg_feed(ffmpeg *self, rp_bytes bytes, rp_error *error);

/* Ends its input, and waits for it, or for an interruption. An error quotes what it said. */
bool ffmpeg_finish(ffmpeg *self, rp_error *error);

/* Kills it if it still runs, and leaves it zeroed. */
void ffmpeg_clear(ffmpeg *self);

#endif
