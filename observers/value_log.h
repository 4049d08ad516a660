/* The values that the items of one field have changed to, each with its first time. */
#ifndef OBSERVERS_VALUE_LOG_H
#define OBSERVERS_VALUE_LOG_H

#include "observers/seen_values.h"

/* A zeroed one is empty. Where memory runs out, it only misses values. */
typedef struct value_log {
    LIST(struct logged_item *) pages; /* NULL where no item has changed, as in most of a memory */
    LIST(seen_value) values;
} value_log;

void value_log_add(value_log *self, seen_value change);

/* Whether an item has kept its value in most of so many iterations. */
bool value_log_is_calm(const value_log *self, uint32_t index, uint64_t iterations);

/* Appends the field to a MESSAGE_SEEN_STATES, with the values of its calm items, if it has any. */
void value_log_put(const value_log *self, uint64_t name_hash, uint64_t iterations, buffer *out);

void value_log_clear(value_log *self);

#endif
