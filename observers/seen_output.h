/* Turns the picture and the sound into the fields of `output_field`. A hash of all of either would
 * be new in nearly every iteration, so each item stands for a small part, and a value counts only
 * once it has lasted for two iterations. */
#ifndef OBSERVERS_SEEN_OUTPUT_H
#define OBSERVERS_SEEN_OUTPUT_H

#include "observers/spectrum.h"
#include "observers/value_log.h"

typedef struct output_item {
    uint32_t now, before, lasting;
} output_item;

typedef struct output_items {
    LIST(output_item) items;
    value_log log;
} output_items;

/* A zeroed one is empty. Where memory runs out, it only misses values. */
typedef struct seen_output {
    spectrum sound; /* for the caller to feed */
    output_items fields[OUTPUT_FIELD_COUNT];
    uint64_t iterations;
    likeness *tiles;
    uint64_t measured_hash; /* of their pixels */
} seen_output;

/* For each iteration, with the arguments of an observer's end_iteration. */
void seen_output_take(seen_output *self, const observation *seen, const rp_frame *frame);

/* Appends the fields to a MESSAGE_SEEN_STATES. */
void seen_output_put(const seen_output *self, buffer *out);

void seen_output_clear(seen_output *self);

#endif
