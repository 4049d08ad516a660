/* Keeps copies of records. */
#include "recorder/format/queue.h"

#include <assert.h>
#include <stdlib.h>

bool record_queue_add(record_queue *queue, const record *added)
{
    uint8_t *bytes = malloc(added->stored.size + 1);
    if (!bytes || !LIST_ADD(&queue->list, *added)) {
        free(bytes);
        return false;
    }
    if (added->stored.size > 0)
        memcpy(bytes, added->stored.data, added->stored.size);
    queue->list.items[queue->list.count - 1].stored.data = bytes;
    return true;
}

const record *record_queue_first(const record_queue *queue, uint64_t limit)
{
    const bool due =
        queue->head < queue->list.count && queue->list.items[queue->head].iteration < limit;
    return due ? &queue->list.items[queue->head] : NULL;
}

void record_queue_drop_first(record_queue *queue)
{
    assert(queue->head < queue->list.count);
    free((void *)queue->list.items[queue->head].stored.data);
    if (++queue->head == queue->list.count) {
        queue->head = 0;
        queue->list.count = 0;
    }
}

void record_queue_clear(record_queue *queue)
{
    while (queue->head < queue->list.count)
        record_queue_drop_first(queue);
    free(queue->list.items);
    *queue = (record_queue){0};
}
