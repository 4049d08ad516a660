/* Watches the values that the state fields take from the iteration that is its argument, for a
 * parent that looks for new states. Each item of an array or a list is watched by itself. One that
 * changes in most iterations is a counter or a clock, and is left out.
 *
 * MESSAGE_SEEN_STATES comes at the end. It holds the picture's width and height and then, for each
 * field, the hash of its name, a count, and that many seen values. */
#ifndef OBSERVERS_SEEN_STATES_H
#define OBSERVERS_SEEN_STATES_H

#include "observers/observers.h"

enum {
    MAX_WATCHED_ITEMS = 8192, /* of one field */
    VALUE_CLASSES = 251 /* values count modulo this prime, which tells single bits apart too */
};

/* The first iteration after which an item had a value. */
typedef struct seen_value {
    uint32_t index, value;
    uint64_t iteration;
} seen_value;

/* For the parent: the next one of a message. */
seen_value seen_value_take(cursor *in);

#endif
