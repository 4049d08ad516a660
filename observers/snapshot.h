/* Sends the checked fields and the picture after the iteration that is its argument, and after
 * each of its further arguments. */
#ifndef OBSERVERS_SNAPSHOT_H
#define OBSERVERS_SNAPSHOT_H

#include "observers/observers.h"
#include "recorder/format/picture.h"

/* A zeroed one is empty. */
typedef struct snapshot {
    bool taken;
    field_table fields;
    picture shown; /* without pixels where the game has presented nothing yet */
} snapshot;

/* For the parent: makes a further snapshot's payload that of a MESSAGE_SNAPSHOT, and gives its
 * iteration. A MESSAGE_SNAPSHOT changes neither. False for any other message. */
bool snapshot_unwrap(uint8_t type, rp_bytes *payload, uint64_t *iteration);

/* For the parent: replaces a snapshot with a MESSAGE_SNAPSHOT's. It is empty where that is
 * malformed. */
void snapshot_decode(snapshot *self, rp_bytes payload);
void snapshot_clear(snapshot *self);

#endif
