/* A sync track of GNU Rocket: a value that changes from row to row, along its keys. */
#ifndef ENGINES_DEMO_TRACK_H
#define ENGINES_DEMO_TRACK_H

#include "engines/kit/fixed.h"

#include <reprise/system.h>

enum { TRACK_MAX_KEYS = 65536, TRACK_FILE_NAME_SIZE = 128 };

/* How the value gets from a key to the next. */
typedef enum sync_curve { CURVE_STEP, CURVE_LINEAR, CURVE_SMOOTH, CURVE_RAMP } sync_curve;

typedef struct sync_key {
    uint32_t row;
    uint32_t value_bits; /* of a float32, kept so that saving loses nothing */
    uint8_t curve;
} sync_key;

/* A zeroed one is empty. Rows ascend. */
typedef struct sync_track {
    sync_key *keys;
    size_t count;
} sync_track;

/* Adds a key, or replaces that of its row. Returns NULL, or what is wrong. */
const char *sync_track_set(sync_track *track, sync_key key);
void sync_track_delete(sync_track *track, uint32_t row);
void sync_track_clear(sync_track *track);

/* The value at a tick, which may lie between two rows. That of an empty track is 0. */
fixed sync_track_value(const sync_track *track, int32_t tick);

/* Fills an empty track from the bytes of a file. Returns NULL, or what is wrong. */
const char *sync_track_decode(sync_track *track, rp_bytes file);

/* The bytes of a file, for the caller to free. NULL where memory runs out. */
uint8_t *sync_track_encode(const sync_track *track, size_t *size);

/* The file of the track `name`: "sync_knot-3Azoom.track" for "knot:zoom". */
void sync_track_file_name(char out[TRACK_FILE_NAME_SIZE], const char *name);

#endif
