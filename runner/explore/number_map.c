/* A hash table with linear probing, at most half full. */
#include "runner/explore/number_map.h"

#include "common/hash.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024 };

typedef struct numbered_key {
    uint64_t key;
    uint32_t number;
    bool is_used;
} numbered_key;

static numbered_key *slot_for(const number_map *self, uint64_t key)
{
    size_t at = (size_t)hash_scramble(key) & (self->capacity - 1);
    while (self->slots[at].is_used && self->slots[at].key != key)
        at = (at + 1) & (self->capacity - 1);
    return &self->slots[at];
}

uint32_t number_map_find(const number_map *self, uint64_t key)
{
    const numbered_key *slot = self->slots ? slot_for(self, key) : NULL;
    return slot && slot->is_used ? slot->number : NO_NUMBER;
}

static bool grow(number_map *self)
{
    const size_t capacity = self->capacity ? 2 * self->capacity : FIRST_CAPACITY;
    const number_map larger = {calloc(capacity, sizeof(numbered_key)), self->count, capacity};
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < self->capacity; i++) {
        if (self->slots[i].is_used)
            *slot_for(&larger, self->slots[i].key) = self->slots[i];
    }
    free(self->slots);
    *self = larger;
    return true;
}

bool number_map_add(number_map *self, uint64_t key)
{
    if (2 * self->count >= self->capacity && !grow(self))
        return false;
    *slot_for(self, key) = (numbered_key){key, (uint32_t)self->count++, true};
    return true;
}

void number_map_clear(number_map *self)
{
    free(self->slots);
}
