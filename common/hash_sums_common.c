/* XXH3's inner loop, for every processor. */
#include "common/hash_sums.h"

#include "common/hash_loop.h"

void hash_sums_add_common(hash_sums *sums, const hash_keys *keys, const hash_rows *rows)
{
    add_rows(sums, keys, *rows);
}
