/* XXH3, in the fastest variant that this build can reach. All give the same digests. */
#ifndef COMMON_HASH_H
#define COMMON_HASH_H

#include "config.h"

#include <stdint.h>
#include <string.h>
#include <xxhash.h>

#if defined HAVE_XXH_X86DISPATCH_H && !defined XXH_INLINE_ALL
#include <xxh_x86dispatch.h> /* redirects the XXH3 calls */
#endif

static inline uint64_t hash_text(const char *text)
{
    return XXH3_64bits(text, strlen(text));
}

/* Spreads each bit over the whole word, as SplitMix64 does. 0 stays 0. */
static inline uint64_t hash_scramble(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

/* One hash of a value and a counter. */
static inline uint64_t hash_pair(uint64_t value, uint64_t counter)
{
    return hash_scramble(value + (counter + 1) * UINT64_C(0x9e3779b97f4a7c15));
}

#endif
