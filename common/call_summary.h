/* What a renderer has been asked to draw, sorted by look. A look is a kind of shape with its part
 * of a texture or its rough colour, wherever it is drawn. No check depends on this. */
#ifndef COMMON_CALL_SUMMARY_H
#define COMMON_CALL_SUMMARY_H

#include <stdbool.h>
#include <stdint.h>

enum { LOOK_COUNT = 1024 }; /* looks count modulo this */

typedef struct look_total {
    uint32_t count;
    uint32_t digest; /* the sum over those shapes, which does include their places */
} look_total;

/* The layer adds to it only while it is wanted. Whoever wants it empties it. */
typedef struct call_summary {
    bool is_wanted;
    look_total looks[LOOK_COUNT];
} call_summary;

#endif
