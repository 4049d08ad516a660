/* Which differences between two states of a core are passed over as addresses. */
#include "engines/libretro/comparison.h"

#include <greatest.h>
#include <sys/mman.h>

#define ROUND (UINT64_C(1) << 24)

static bool are_alike(uint64_t own, uint64_t other)
{
    return bytes_are_alike((rp_bytes){(const uint8_t *)&own, sizeof own},
                           (rp_bytes){(const uint8_t *)&other, sizeof other});
}

TEST a_round_number_is_no_address_even_where_it_leads_to_memory(void)
{
    void *memory = mmap(NULL, 2 * ROUND, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    ASSERT(memory != MAP_FAILED);
    const uint64_t round = ((uintptr_t)memory / ROUND + 1) * ROUND;
    const bool passes_address = are_alike(round - 8, round - 8 - ROUND);
    const bool passes_number = are_alike(round, round - ROUND);
    munmap(memory, 2 * ROUND);
    ASSERT(passes_address);
    ASSERT_FALSE(passes_number);
    PASS();
}

SUITE(libretro_comparison_suite)
{
    RUN_TEST(a_round_number_is_no_address_even_where_it_leads_to_memory);
}
