/* Records that wait for their turn, in the order in which they came. */
#ifndef RECORDER_FORMAT_QUEUE_H
#define RECORDER_FORMAT_QUEUE_H

#include "common/list.h"
#include "recorder/format/record.h"

/* It owns the bytes of its records. A zeroed one is empty. */
typedef struct record_queue {
    LIST(record) list;
    size_t head;
} record_queue;

/* Appends a copy. False where memory ran out. */
bool record_queue_add(record_queue *queue, const record *added);

/* The first record if its position is below `limit`, or else NULL. */
const record *record_queue_first(const record_queue *queue, uint64_t limit);
void record_queue_drop_first(record_queue *queue);

void record_queue_clear(record_queue *queue);

#endif
