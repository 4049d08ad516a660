/* XXH3 of bytes that lie in pieces, and in which some bits count as set. Unlike xxHash's own
 * streaming calls, it reads each piece where it is. */
#ifndef COMMON_HASH_STREAM_H
#define COMMON_HASH_STREAM_H

#include "common/hash_sums.h"

enum { HASH_STREAM_LEAST_SIZE = 241 }; /* XXH3 hashes fewer bytes in other ways */

/* From the narrowest to the widest. All give the same digests. */
typedef enum hash_vectors { VECTORS_COMMON, VECTORS_AVX2, VECTORS_AVX512 } hash_vectors;

/* The widest that this processor has. */
hash_vectors hash_widest_vectors(void);

typedef struct hash_stream {
    hash_sums sums;
    hash_keys keys;
    hash_vectors vectors;
    size_t size;
} hash_stream;

/* Once, for any number of digests. */
void hash_stream_init(hash_stream *self, hash_vectors vectors);

void hash_stream_start(hash_stream *self);
void hash_stream_add(hash_stream *self, const hash_rows *rows);

/* The stream must have had HASH_STREAM_LEAST_SIZE bytes or more. `last` is a copy of the last ones,
 * with their bits set. */
uint64_t hash_stream_finish(hash_stream *self, const uint8_t last[STRIPE_SIZE]);

#endif
