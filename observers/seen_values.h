/* What seen_states_observer reports: the values that a game's fields change to, for a parent that
 * looks for new states. Each item of an array or a list is watched by itself. One that changes in
 * most iterations is a counter or a clock, and is left out. Where that leaves no value, the picture
 * and the sound take the place of the state. It looks at nothing before the iteration that is its
 * argument.
 *
 * MESSAGE_SEEN_STATES comes at the end. It holds the picture's width and height and then, for each
 * field, the hash of its name, a count, and that many seen values. Release 1 also sends the values
 * that it finds in its first iteration. */
#ifndef OBSERVERS_SEEN_VALUES_H
#define OBSERVERS_SEEN_VALUES_H

#include "observers/observers.h"

enum {
    MAX_WATCHED_ITEMS = 1 << 21, /* of one field */
    VALUE_CLASSES = 251,   /* values count modulo this prime, which tells single bits apart too */
    LEAD_IN_ITERATIONS = 2 /* it needs the first ones to see what later ones differ from */
};

/* These numbers stand for the hashes of their names. */
typedef enum output_field {
    OUTPUT_TILES,       /* the mean colour of each tile of the pixels */
    OUTPUT_SHADES,      /* each primary colour of that, roughly */
    OUTPUT_SHAPES,      /* where a renderer draws each look */
    OUTPUT_LOOK_COUNTS, /* how often */
    OUTPUT_BANDS,       /* the loudness of each band of frequencies */
    OUTPUT_FIELD_COUNT
} output_field;

/* The first iteration after which an item had changed to a value. */
typedef struct seen_value {
    uint32_t index, value;
    uint64_t iteration;
} seen_value;

/* For the parent: the next one of a message. */
seen_value seen_value_take(cursor *in);

#endif
