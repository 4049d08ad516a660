/* Finds differences between bytes, and passes over addresses. */
#include "engines/libretro/comparison.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Where 64-bit systems put programs, heaps and stacks. */
#define LOWEST_ADDRESS (UINT64_C(1) << 46)
#define HIGHEST_ADDRESS (UINT64_C(1) << 48)

#define ROUND_NUMBER (UINT64_C(1) << 24)

enum { COUNTER_SIZE = 4 };

/* 0 where the word there is outside that range, or is round, as two random bytes among zeros are.
 */
static uint64_t address_at(rp_bytes bytes, size_t offset)
{
    uint64_t word = 0;
    if (offset + sizeof word <= bytes.size)
        memcpy(&word, bytes.data + offset, sizeof word);
    return word >= LOWEST_ADDRESS && word < HIGHEST_ADDRESS && word % ROUND_NUMBER != 0 ? word : 0;
}

/* Many plain numbers look like an address, but hardly any leads to memory of this process. */
static bool is_mapped(uint64_t address)
{
    const uintptr_t page = (uintptr_t)(address - address % (uint64_t)sysconf(_SC_PAGESIZE));
    unsigned char resident;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is only asked about
    return mincore((void *)page, 1, &resident) == 0;
}

/* A serialized state is packed, so an address may start at any byte. */
static bool differs_at(rp_bytes own, rp_bytes other, size_t index)
{
    if (index >= own.size || index >= other.size)
        return true;
    if (own.data[index] == other.data[index])
        return false;
    for (size_t back = 0; back < sizeof(uint64_t) && back <= index; back++) {
        const uint64_t address = address_at(own, index - back);
        if (address && address_at(other, index - back) && is_mapped(address))
            return false;
    }
    return true;
}

bool bytes_are_alike(rp_bytes own, rp_bytes other)
{
    bool alike = own.size == other.size;
    for (size_t i = 0; alike && i < own.size; i++)
        alike = !differs_at(own, other, i);
    return alike;
}

bool comparison_init(comparison *self, rp_bytes recorded, rp_bytes own)
{
    *self = (comparison){recorded, own, calloc(own.size + 1, sizeof(bool))};
    return self->varies != NULL;
}

void comparison_clear(comparison *self)
{
    free(self->varies);
}

/* The byte may be the low one of a counter such as a process ID, whose higher bytes change too
 * slowly to be seen. */
static void note_variation(comparison *self, size_t index)
{
    do
        self->varies[index++] = true;
    while (index % COUNTER_SIZE != 0 && index < self->own.size);
}

bool comparison_learn(comparison *self, rp_bytes other)
{
    bool is_news = false;
    for (size_t i = 0; i < self->own.size; i++) {
        if (!self->varies[i] && differs_at(self->own, other, i)) {
            note_variation(self, i);
            is_news = true;
        }
    }
    return is_news;
}

size_t comparison_first_difference(const comparison *self)
{
    for (size_t i = 0; i < self->own.size; i++) {
        if (!self->varies[i] && differs_at(self->own, self->recorded, i))
            return i;
    }
    return self->recorded.size > self->own.size ? self->own.size : NO_DIFFERENCE;
}
