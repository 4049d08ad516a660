/* The values that a replay's state fields take, for a parent that looks for new states. Each item
 * of an array or a list is watched by itself. One that changes in most iterations is a counter or a
 * clock, and is left out.
 *
 * The message holds the picture's width and height and then, for each field, the hash of its name,
 * a count, and that many sightings of an index, a value and an iteration. */
#ifndef OBSERVERS_SEEN_STATES_H
#define OBSERVERS_SEEN_STATES_H

#include "recorder/checks/sampler.h"
#include "recorder/session/link.h"

enum {
    MAX_WATCHED_ITEMS = 8192, /* of one field */
    SIGHTED_VALUES = 251 /* values count modulo this prime, which tells single bits apart too */
};

/* The first iteration after which an item had a value. */
typedef struct sighting {
    uint32_t index, value;
    uint64_t iteration;
} sighting;

typedef struct watched_item {
    uint64_t value, changes;
    uint8_t seen[(SIGHTED_VALUES + 7) / 8];
} watched_item;

typedef struct watched_field {
    uint64_t name_hash, hash;
    LIST(watched_item) items;
    LIST(sighting) sighted;
} watched_field;

/* A zeroed one is ready. Where memory runs out, it only misses values. */
typedef struct sightings {
    LIST(watched_field) fields;
    uint64_t iterations;
    int32_t width, height;
} sightings;

/* Looks at what the sampler has just taken. The frame may be NULL. */
void sightings_note(sightings *self, const sampler *sampled, const rp_frame *frame,
                    uint64_t iteration);

void sightings_send(const sightings *self, const parent_link *link);
void sightings_clear(sightings *self);

/* For the parent: the next sighting of a message. */
sighting sighting_take(cursor *in);

#endif
