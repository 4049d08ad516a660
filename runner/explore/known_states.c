/* Each field offers its newest value or its least visited one. Among the fields, those count most
 * that have few values: a room or a stage says more about progress than a position, a crowd or a
 * timer. */
#include "runner/explore/known_states.h"

#include "observers/seen_states.h"

#include <stdlib.h>

enum {
    MAX_LANDMARKS = 1 << 18, /* of one field */
    HALVING_LENGTH = 2000    /* a way of so many iterations is taken half as often */
};
#define FULL_WEIGHT (UINT64_C(1) << 48)

static charted_field *find_field(atlas *self, uint64_t name_hash)
{
    for (size_t i = 0; i < self->fields.count; i++) {
        if (self->fields.items[i].name_hash == name_hash)
            return &self->fields.items[i];
    }
    self->failed |= !LIST_ADD(&self->fields, (charted_field){.name_hash = name_hash});
    return self->failed ? NULL : &self->fields.items[self->fields.count - 1];
}

/* A new one has no visits. NULL where there is no room for it. */
static landmark *find_landmark(atlas *self, charted_field *charted, const seen_value *found)
{
    const size_t place = (size_t)found->index * VALUE_CLASSES + found->value;
    while (charted->numbers.count <= place && !self->failed)
        self->failed = !LIST_ADD(&charted->numbers, 0);
    if (self->failed)
        return NULL;

    uint32_t *number = &charted->numbers.items[place];
    if (*number == 0 && charted->landmarks.count < MAX_LANDMARKS) {
        self->failed = !LIST_ADD(&charted->landmarks, (landmark){0});
        *number = self->failed ? 0 : (uint32_t)charted->landmarks.count;
        self->landmark_count++;
    }
    return *number ? &charted->landmarks.items[*number - 1] : NULL;
}

bool atlas_learn(atlas *self, cursor *in, size_t run)
{
    bool is_needed = false;
    while (in->left > 0 && !in->failed && !self->failed) {
        charted_field *charted = find_field(self, take_u64(in));
        for (uint64_t count = take_varint(in, in->left); charted && count > 0; count--) {
            const seen_value found = seen_value_take(in);
            landmark *reached = in->failed ? NULL : find_landmark(self, charted, &found);
            if (!reached)
                continue;
            if (reached->visits++ == 0 || found.iteration + 1 < reached->way.length) {
                reached->way = (waypoint){run, found.iteration + 1};
                is_needed = true;
            }
        }
    }
    return is_needed;
}

/* The newest value tends to be the furthest. The one that a field starts with is never offered. */
static landmark *offer(const charted_field *charted, bool newest)
{
    if (newest && charted->landmarks.count > 1)
        return &charted->landmarks.items[charted->landmarks.count - 1];
    landmark *least = NULL;
    for (size_t i = 1; i < charted->landmarks.count; i++) {
        if (!least || charted->landmarks.items[i].visits <= least->visits)
            least = &charted->landmarks.items[i];
    }
    return least;
}

static uint64_t weigh(const charted_field *charted, const landmark *offered)
{
    return 1 + FULL_WEIGHT / charted->landmarks.count / offered->visits /
                   (HALVING_LENGTH + offered->way.length);
}

bool atlas_choose(atlas *self, uint64_t chance, waypoint *chosen)
{
    landmark *winner = NULL;
    uint64_t total = 0;
    for (size_t i = 0; i < self->fields.count; i++) {
        landmark *offered = offer(&self->fields.items[i], chance % 2);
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
    *chosen = winner->way;
    return true;
}

void atlas_clear(atlas *self)
{
    for (size_t i = 0; i < self->fields.count; i++) {
        free(self->fields.items[i].landmarks.items);
        free(self->fields.items[i].numbers.items);
    }
    free(self->fields.items);
}
