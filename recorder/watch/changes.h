/* What one iteration has changed in the watched fields. A replay that has matched so far knows the
 * values before it, so this is enough to name the very first ones that differ. */
#ifndef RECORDER_WATCH_CHANGES_H
#define RECORDER_WATCH_CHANGES_H

#include "recorder/watch/watcher.h"

/* Appends the changes of the last reading, as far as they fit into about a hundred bytes. */
void changes_encode(const watcher *watched, const field_table *table, buffer *out);

/* Fills an empty table with the fields that the recorded changes give in full. `names` is the
 * payload of a RECORD_CHECKED_FIELDS. What is malformed gives fewer fields. */
void changes_apply(const watcher *watched, const field_table *table, rp_bytes names,
                   rp_bytes changes, field_table *recorded);

#endif
