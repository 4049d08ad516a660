/* Decides whether the changes that a replay has met are shifts. That all else has matched is not
 * enough, since many a change of the rules can be made to match by holding the input back. */
#ifndef RECORDER_SHIFTS_GROUPING_H
#define RECORDER_SHIFTS_GROUPING_H

#include "recorder/checks/shift_list.h"
#include "recorder/shifts/change.h"
#include "recorder/shifts/timeline.h"

/* A change, and what its added or dropped iterations have shown. */
typedef struct met_change {
    timing_change change;
    bool moves;   /* something other than the iteration before them */
    bool recurs;  /* something else that was shown shortly before */
    bool returns; /* the last of them shows the iteration before them again */
    bool has_timers;
} met_change;

typedef LIST(met_change) met_list;

/* Notes the next of those iterations. */
void met_change_show(met_change *self, const timeline *recorded, appearance shown);

/* Groups those before `shifts->matches_until`. Returns why they are no shifts, which leaves none in
 * the list; or NULL. */
const char *changes_group(const met_list *met, const timeline *recorded, shift_list *shifts);

#endif
