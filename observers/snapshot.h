/* The checked fields and the picture after one iteration, as a child sends them to its parent. */
#ifndef OBSERVERS_SNAPSHOT_H
#define OBSERVERS_SNAPSHOT_H

#include "recorder/format/picture.h"
#include "recorder/session/link.h"

/* A zeroed one is empty. */
typedef struct snapshot {
    bool taken;
    field_table fields;
    picture shown; /* without pixels where the game has presented nothing yet */
} snapshot;

/* An iteration may present no new picture, so the child keeps the last one. */
void snapshot_keep_picture(buffer *kept, const rp_frame *frame);
void snapshot_send(const parent_link *link, const field_table *fields, const buffer *kept);

/* Replaces a snapshot with a message's. It is empty where that is malformed. */
void snapshot_decode(snapshot *self, rp_bytes payload);
void snapshot_clear(snapshot *self);

#endif
