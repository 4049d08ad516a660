/* What later input depends on in a stretch that is deleted, apart from keys and buttons. */
#ifndef RUNNER_DRAFT_LASTING_EVENTS_H
#define RUNNER_DRAFT_LASTING_EVENTS_H

#include "runner/draft/controls.h"
#include "runner/draft/draft.h"

/* Appends the events that leave the pointer, the sticks, the fingers, the locks, the focus and the
 * devices as the entries from `first` up to before `end` do. It takes them from `state`, the one
 * before those entries, and applies them to it. They have no iteration and no offset. */
void add_lasting_events(draft *out, const draft *input, size_t first, size_t end,
                        control_state *state);

#endif
