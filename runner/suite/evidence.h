/* What a recording itself can tell about the place of a failure. */
#ifndef RUNNER_SUITE_EVIDENCE_H
#define RUNNER_SUITE_EVIDENCE_H

#include "recorder/checks/verdict.h"
#include "recorder/format/notes.h"
#include "recorder/format/picture.h"

/* A zeroed one is empty. */
typedef struct evidence {
    bool has_mark; /* the last one up to the failure or, without one, the first after it */
    uint64_t mark_iteration;
    char mark[MARK_NAME_SIZE];

    string_list inputs; /* the last few up to the failure, as lines of a script */

    bool has_screenshots;

    /* The first in which the screen differs or, without one, the first from the failure on. */
    picture screenshot;
    uint64_t screenshot_iteration;
    bool screenshot_differs;
} evidence;

/* Gathers what can be read; the verdict has told of anything that cannot. */
void evidence_gather(evidence *found, const char *path, const verdict *judged,
                     bool with_screenshot);
void evidence_clear(evidence *found);

#endif
