/* Tells the user how pictures were compared, where that is not plain. */
#ifndef RECORDER_SESSION_SCREEN_VERDICT_H
#define RECORDER_SESSION_SCREEN_VERDICT_H

#include "recorder/checks/screen_checker.h"
#include "recorder/checks/verdict.h"

/* One iteration's comparison, and what it was made with. */
typedef struct screen_judgement {
    screen_comparison found;
    const pixel_check *recorded; /* or NULL */
    const screen_sampler *now;
} screen_judgement;

/* Adds to the verdict's findings, and says once that a likeness has decided. */
void screen_verdict_note(verdict *judged, const screen_judgement *made);

/* Adds what there is to say about the first divergence, which is on the screen. */
void screen_verdict_explain(verdict *judged, const screen_judgement *made);

/* Why a picture could not be compared. */
const char *screen_verdict_warning(const screen_comparison *found, bool is_headless);

#endif
