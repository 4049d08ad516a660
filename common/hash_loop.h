/* The body of the functions of hash_sums.h. A file that wants wider vectors than every processor
 * has defines VECTOR_SIZE first. */
#ifndef COMMON_HASH_LOOP_H
#define COMMON_HASH_LOOP_H

#include "common/bytes.h"
#include "common/hash_sums.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#ifndef VECTOR_SIZE
#define VECTOR_SIZE 16
#endif

typedef uint64_t vector __attribute__((vector_size(VECTOR_SIZE)));

/* gcc does not find the one instruction that multiplies the low halves of words. */
#if VECTOR_SIZE == 64
#define VECTOR_TARGET __attribute__((target("avx512f")))
#define MULTIPLY_LOW(a, b) ((vector)_mm512_mul_epu32((__m512i)(a), (__m512i)(b)))
#define SWAP_NEIGHBOURS(a) ((vector)_mm512_shuffle_epi32((__m512i)(a), _MM_PERM_BADC))
#elif VECTOR_SIZE == 32
#define VECTOR_TARGET __attribute__((target("avx2")))
#define MULTIPLY_LOW(a, b) ((vector)_mm256_mul_epu32((__m256i)(a), (__m256i)(b)))
#define SWAP_NEIGHBOURS(a) ((vector){(a)[1], (a)[0], (a)[3], (a)[2]})
#else
#define VECTOR_TARGET
#ifdef __x86_64__
#define MULTIPLY_LOW(a, b) ((vector)_mm_mul_epu32((__m128i)(a), (__m128i)(b)))
#else
#define MULTIPLY_LOW(a, b) (((a)&UINT32_MAX) * ((b)&UINT32_MAX))
#endif
#define SWAP_NEIGHBOURS(a) ((vector){(a)[1], (a)[0]})
#endif

/* Both are needed to keep the sums in registers. */
#define INLINED VECTOR_TARGET __attribute__((always_inline)) static inline
#define UNROLLED _Pragma("GCC unroll 4")

enum { STRIPE_VECTORS = STRIPE_SIZE / VECTOR_SIZE, GROUP_STRIPES = 4, PREFETCHED_ROWS = 2 };

/* XXH3 adds each word of input to its neighbour's sum. Adding them up first takes one swap a block
 * instead of one a stripe, which pays for setting the bits. */
typedef struct running_sums {
    vector sums[STRIPE_VECTORS], inputs[STRIPE_VECTORS], stripe[STRIPE_VECTORS];
    size_t filled;
    const uint64_t *key;
} running_sums;

INLINED vector load_vector(const void *in, size_t index)
{
    vector words;
    memcpy(&words, (const uint8_t *)in + index * VECTOR_SIZE, VECTOR_SIZE);
    return words;
}

INLINED void store_vector(void *out, size_t index, vector words)
{
    memcpy((uint8_t *)out + index * VECTOR_SIZE, &words, VECTOR_SIZE);
}

INLINED void scramble(running_sums *self, const uint64_t *key)
{
    const vector prime = (vector){0} + UINT32_C(0x9e3779b1);
    UNROLLED
    for (size_t i = 0; i < STRIPE_VECTORS; i++) {
        vector sum = self->sums[i] + SWAP_NEIGHBOURS(self->inputs[i]);
        sum ^= (sum >> 47) ^ load_vector(key, i);
        self->sums[i] = MULTIPLY_LOW(sum, prime) + (MULTIPLY_LOW(sum >> 32, prime) << 32);
        self->inputs[i] = (vector){0};
    }
}

INLINED void add_stripe(running_sums *self)
{
    UNROLLED
    for (size_t i = 0; i < STRIPE_VECTORS; i++) {
        vector words = self->stripe[i];
        for (size_t word = 0; BIG_ENDIAN_MACHINE && word < sizeof words / sizeof words[0]; word++)
            words[word] = __builtin_bswap64(words[word]);
        const vector keyed = words ^ load_vector(self->key, i);
        self->sums[i] += MULTIPLY_LOW(keyed, keyed >> 32);
        self->inputs[i] += words;
    }
    self->key += STRIPE_WORDS;
}

/* Adds the stripe that is waiting, and loads the one after `current`. Returns where that lies. */
INLINED const uint8_t *advance(running_sums *self, const uint8_t *current, vector bits,
                               size_t pitch)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the address may lie past the picture
    __builtin_prefetch((const void *)((uintptr_t)current + PREFETCHED_ROWS * pitch));
    add_stripe(self);
    UNROLLED
    for (size_t i = 0; i < STRIPE_VECTORS; i++)
        self->stripe[i] = load_vector(current + STRIPE_SIZE, i) | bits;
    return current + STRIPE_SIZE;
}

INLINED void end_block_if_full(running_sums *self, const hash_keys *keys)
{
    if (self->key != keys->words + BLOCK_WORDS)
        return;
    scramble(self, self->key);
    self->key = keys->words;
}

/* A stripe that two pieces share is blended from two loads, each of which reaches past its piece.
 * A full one waits until a byte follows it, since XXH3 gives the last one another key. */
INLINED void add_piece(running_sums *self, const hash_keys *keys, const hash_piece *piece,
                       size_t row)
{
    static const uint64_t ones_then_zeros[2 * STRIPE_WORDS] = {UINT64_MAX, UINT64_MAX, UINT64_MAX,
                                                               UINT64_MAX, UINT64_MAX, UINT64_MAX,
                                                               UINT64_MAX, UINT64_MAX};
    const vector bits = (vector){0} + piece->set_bits;
    const uint8_t *next = piece->bytes + row * piece->pitch;
    const uint8_t *last = next + piece->size - STRIPE_SIZE;
    next -= self->filled;
    UNROLLED
    for (size_t i = 0; i < STRIPE_VECTORS; i++) {
        const vector kept =
            load_vector((const uint8_t *)ones_then_zeros + STRIPE_SIZE - self->filled, i);
        self->stripe[i] = (self->stripe[i] & kept) | ((load_vector(next, i) | bits) & ~kept);
    }
    while (next < last) {
        /* Branches limit the speed, so several stripes share them where they can. */
        if (last - next > (GROUP_STRIPES - 1) * STRIPE_SIZE &&
            self->key <= keys->words + BLOCK_WORDS - GROUP_STRIPES * STRIPE_WORDS) {
            UNROLLED
            for (size_t i = 0; i < GROUP_STRIPES; i++)
                next = advance(self, next, bits, piece->pitch);
        } else {
            next = advance(self, next, bits, piece->pitch);
        }
        end_block_if_full(self, keys);
    }
    self->filled = (size_t)(last + STRIPE_SIZE - next);
}

INLINED void add_rows(hash_sums *sums, const hash_keys *keys, hash_rows rows)
{
    running_sums running = {.filled = sums->filled, .key = keys->words + sums->next_key};
    UNROLLED
    for (size_t i = 0; i < STRIPE_VECTORS; i++) {
        running.sums[i] = load_vector(sums->words, i);
        running.stripe[i] = load_vector(sums->stripe, i);
    }
    if (rows.piece_count == 1) { /* which then stays in registers too */
        const hash_piece only = rows.pieces[0];
        for (size_t row = 0; row < rows.row_count; row++)
            add_piece(&running, keys, &only, row);
    } else {
        for (size_t row = 0; row < rows.row_count; row++) {
            for (size_t i = 0; i < rows.piece_count; i++)
                add_piece(&running, keys, &rows.pieces[i], row);
        }
    }
    UNROLLED
    for (size_t i = 0; i < STRIPE_VECTORS; i++) {
        store_vector(sums->words, i, running.sums[i] + SWAP_NEIGHBOURS(running.inputs[i]));
        store_vector(sums->stripe, i, running.stripe[i]);
    }
    sums->filled = running.filled;
    sums->next_key = (size_t)(running.key - keys->words);
}

#endif
