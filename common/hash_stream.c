/* Chooses the inner loop, and leaves the start and the end of a digest to xxhash.h. */
#include "common/hash_stream.h"

#define XXH_INLINE_ALL /* for the secret and the last steps, which the library does not export */

#include <assert.h>
#include <xxhash.h>

enum { LAST_KEY_OFFSET = sizeof XXH3_kSecret - STRIPE_SIZE };

static hash_adder *const adders[] = {
    [VECTORS_COMMON] = hash_sums_add_common,
#ifdef __x86_64__
    [VECTORS_AVX2] = hash_sums_add_avx2,
    [VECTORS_AVX512] = hash_sums_add_avx512,
#endif
};

hash_vectors hash_widest_vectors(void)
{
#ifdef __x86_64__
    __builtin_cpu_init(); /* a game may open its session in a constructor */
    if (__builtin_cpu_supports("avx512f"))
        return VECTORS_AVX512;
    if (__builtin_cpu_supports("avx2"))
        return VECTORS_AVX2;
#endif
    return VECTORS_COMMON;
}

static void read_key(uint64_t key[STRIPE_WORDS], size_t offset)
{
    for (size_t i = 0; i < STRIPE_WORDS; i++)
        key[i] = XXH_readLE64(XXH3_kSecret + offset + i * sizeof *key);
}

void hash_stream_init(hash_stream *self, hash_vectors vectors)
{
    assert(vectors <= hash_widest_vectors());
    self->vectors = vectors;
    for (size_t i = 0; i < BLOCK_STRIPES; i++)
        read_key(self->keys.words + i * STRIPE_WORDS, i * XXH_SECRET_CONSUME_RATE);
    read_key(self->keys.words + BLOCK_WORDS, LAST_KEY_OFFSET);
}

void hash_stream_start(hash_stream *self)
{
    self->sums = (hash_sums){.words = XXH3_INIT_ACC};
    self->size = 0;
}

void hash_stream_add(hash_stream *self, const hash_rows *rows)
{
    adders[self->vectors](&self->sums, &self->keys, rows);
    for (size_t i = 0; i < rows->piece_count; i++)
        self->size += rows->pieces[i].size * rows->row_count;
}

uint64_t hash_stream_finish(hash_stream *self, const uint8_t last[STRIPE_SIZE])
{
    assert(self->size >= HASH_STREAM_LEAST_SIZE);
    XXH3_accumulate_512(self->sums.words, last,
                        XXH3_kSecret + LAST_KEY_OFFSET - XXH_SECRET_LASTACC_START);
    return XXH3_mergeAccs(self->sums.words, XXH3_kSecret + XXH_SECRET_MERGEACCS_START,
                          self->size * XXH_PRIME64_1);
}
