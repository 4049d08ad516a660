/* XXH3's inner loop, for processors with AVX-512. */
#include "common/hash_sums.h"

#ifdef __x86_64__
#define VECTOR_SIZE 64
#include "common/hash_loop.h"

VECTOR_TARGET void hash_sums_add_avx512(hash_sums *sums, const hash_keys *keys,
                                        const hash_rows *rows)
{
    add_rows(sums, keys, *rows);
}
#endif
