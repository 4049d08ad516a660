/* XXH3 of a picture's rows as a screenshot stores them: without padding, and with unused bits set.
 * Excluded pixels count as 0. */
#ifndef RECORDER_CHECKS_PIXEL_HASHER_H
#define RECORDER_CHECKS_PIXEL_HASHER_H

#include "common/hash_stream.h"
#include "common/rectangles.h"

typedef struct pixel_hasher pixel_hasher;

/* The caller frees it with free(). NULL where memory ran out. */
pixel_hasher *pixel_hasher_new(hash_vectors vectors);

uint64_t pixel_hash(pixel_hasher *self, const rp_frame *frame, const exclusion_list *excluded);

#endif
