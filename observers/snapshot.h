/* Sends the checked fields and the picture after the iteration that is its argument. */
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

/* For the parent: replaces a snapshot with a MESSAGE_SNAPSHOT's. It is empty where that is
 * malformed. */
void snapshot_decode(snapshot *self, rp_bytes payload);
void snapshot_clear(snapshot *self);

#endif
