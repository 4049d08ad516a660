/* Replays a recording into a video, or into one picture. */
#ifndef RUNNER_EXPORT_EXPORT_H
#define RUNNER_EXPORT_EXPORT_H

#include "runner/process/job.h"

typedef struct export_plan {
    const char *path;    /* its ending chooses the format */
    uint64_t from;       /* the first iteration */
    optional_number to;  /* the last; a picture is of that one */
    uint32_t scale;      /* 1 or more */
    uint32_t frame_rate; /* frames a second, or 0 for what suits the format */
} export_plan;

typedef struct export_result {
    verdict judged; /* on the replay, and on the export */
    bool written;
    int32_t width, height;
    uint64_t frames;
    uint32_t frame_rate; /* 0 for a picture */
    bool has_sound;
} export_result;

bool export_is_picture(const char *path);

/* Runs a headless job, of whose functions only on_progress is called. A replay that diverges is
 * exported, and one that crashes or hangs is up to there, since that is what a bug report shows.
 * After an error, the path is left as it was. */
void export_run(const job *replay, const export_plan *plan, export_result *result);

#endif
