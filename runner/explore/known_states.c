/* Each field offers its newest value or its least visited one. Among the fields, those count most
 * that have few values: a room or a stage says more about progress than a position, a crowd or a
 * timer. */
#include "runner/explore/known_states.h"

#include "observers/seen_states.h"

#include <stdlib.h>

enum {
    MAX_VALUES = 1 << 18, /* of one field */
    HALVING_LENGTH = 2000 /* a way of so many iterations is taken half as often */
};
#define FULL_WEIGHT (UINT64_C(1) << 48)

static known_field *find_field(known_states *self, uint64_t name_hash)
{
    for (size_t i = 0; i < self->fields.count; i++) {
        if (self->fields.items[i].name_hash == name_hash)
            return &self->fields.items[i];
    }
    self->failed |= !LIST_ADD(&self->fields, (known_field){.name_hash = name_hash});
    return self->failed ? NULL : &self->fields.items[self->fields.count - 1];
}

/* A new one has no visits. NULL where there is no room for it. */
static known_value *find_value(known_states *self, known_field *known, const seen_value *found)
{
    const size_t place = (size_t)found->index * VALUE_CLASSES + found->value;
    while (known->numbers.count <= place && !self->failed)
        self->failed = !LIST_ADD(&known->numbers, 0);
    if (self->failed)
        return NULL;

    uint32_t *number = &known->numbers.items[place];
    if (*number == 0 && known->values.count < MAX_VALUES) {
        self->failed = !LIST_ADD(&known->values, (known_value){0});
        *number = self->failed ? 0 : (uint32_t)known->values.count;
        self->value_count++;
    }
    return *number ? &known->values.items[*number - 1] : NULL;
}

bool known_states_learn(known_states *self, cursor *in, size_t run)
{
    bool is_needed = false;
    while (in->left > 0 && !in->failed && !self->failed) {
        known_field *known = find_field(self, take_u64(in));
        for (uint64_t count = take_varint(in, in->left); known && count > 0; count--) {
            const seen_value found = seen_value_take(in);
            known_value *reached = in->failed ? NULL : find_value(self, known, &found);
            if (!reached)
                continue;
            if (reached->visits++ == 0 || found.iteration + 1 < reached->shortest.length) {
                reached->shortest = (run_prefix){run, found.iteration + 1};
                is_needed = true;
            }
        }
    }
    return is_needed;
}

/* The newest value tends to be the furthest. The one that a field starts with is never offered. */
static known_value *offer(const known_field *known, bool newest)
{
    if (newest && known->values.count > 1)
        return &known->values.items[known->values.count - 1];
    known_value *least = NULL;
    for (size_t i = 1; i < known->values.count; i++) {
        if (!least || known->values.items[i].visits <= least->visits)
            least = &known->values.items[i];
    }
    return least;
}

static uint64_t weigh(const known_field *known, const known_value *offered)
{
    return 1 + FULL_WEIGHT / known->values.count / offered->visits /
                   (HALVING_LENGTH + offered->shortest.length);
}

bool known_states_choose(known_states *self, uint64_t chance, run_prefix *chosen)
{
    known_value *winner = NULL;
    uint64_t total = 0;
    for (size_t i = 0; i < self->fields.count; i++) {
        known_value *offered = offer(&self->fields.items[i], chance % 2);
        if (!offered)
            continue;
        const uint64_t weight = weigh(&self->fields.items[i], offered);
        total += weight;
        if (hash_pair(chance, i) % total < weight)
            winner = offered;
    }
    if (!winner)
        return false;
    winner->visits++;
    *chosen = winner->shortest;
    return true;
}

void known_states_clear(known_states *self)
{
    for (size_t i = 0; i < self->fields.count; i++) {
        free(self->fields.items[i].values.items);
        free(self->fields.items[i].numbers.items);
    }
    free(self->fields.items);
}
