/* The one filter that copies a recording's records, behind edit, strip and repair. */
#ifndef RECORDER_FILTER_H
#define RECORDER_FILTER_H

#include "recorder/format/move.h"
#include "recorder/format/queue.h"
#include "recorder/summary.h"

/* A zeroed one copies all that the summary says is intact. */
typedef struct filter_plan {
    const header *header;  /* instead of the recording's */
    record_queue *added;   /* notes, in order; the filter takes them out */
    const file_set *files; /* to be embedded, in place of the carried files that it has */
    bool strip;
    const move *shift; /* of a whole recording, to which no notes are added */
} filter_plan;

/* Writes a new file and renames it to `path`, which may be the recording's own, but not that of
 * its script. */
bool filter_recording(const recording *from, const summary *intact, const filter_plan *plan,
                      const char *path, rp_error *error);

#endif
