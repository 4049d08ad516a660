/* The inner loop of XXH3, for each width of vector. It adds the input to eight sums in stripes of
 * 64 bytes, each with a key, and scrambles the sums after each block of 16 stripes. */
#ifndef COMMON_HASH_SUMS_H
#define COMMON_HASH_SUMS_H

#include <stddef.h>
#include <stdint.h>

enum {
    STRIPE_SIZE = 64,
    STRIPE_WORDS = STRIPE_SIZE / sizeof(uint64_t),
    BLOCK_STRIPES = 16,
    BLOCK_WORDS = BLOCK_STRIPES * STRIPE_WORDS
};

/* The same part of each of several rows. A stripe's size before and after it must be readable, but
 * may hold anything. */
typedef struct hash_piece {
    const uint8_t *bytes; /* in the first row */
    size_t size, pitch;

    /* Of each 8 bytes. They repeat after a number of bytes that divides the size of all pieces. */
    uint64_t set_bits;
} hash_piece;

/* All pieces of the first row, then those of the second, and so on. */
typedef struct hash_rows {
    const hash_piece *pieces;
    size_t piece_count, row_count;
} hash_rows;

/* Those of a block's stripes, and then that of the scramble. In XXH3's secret they overlap, and so
 * most of them span two cache lines. */
typedef struct hash_keys {
    _Alignas(STRIPE_SIZE) uint64_t words[BLOCK_WORDS + STRIPE_WORDS];
} hash_keys;

typedef struct hash_sums {
    _Alignas(STRIPE_SIZE) uint64_t words[STRIPE_WORDS];
    uint8_t stripe[STRIPE_SIZE]; /* which is not in the sums yet */
    size_t filled;               /* how many bytes of it have come */
    size_t next_key;             /* among the words of the keys */
} hash_sums;

typedef void hash_adder(hash_sums *sums, const hash_keys *keys, const hash_rows *rows);

/* The last two exist on x86-64 only. */
hash_adder hash_sums_add_common, hash_sums_add_avx2, hash_sums_add_avx512;

#endif
