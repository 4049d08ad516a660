/* Chains the hashes, and looks positions up by bisection. */
#include "runner/checkpoints/history.h"

#include "common/hash.h"

#include <stdlib.h>

void history_add(run_history *self, uint64_t position, uint64_t hash)
{
    const history_step step = {position, hash_pair(history_key(self, position), hash)};
    self->failed |= !LIST_ADD(&self->steps, step);
}

bool history_copy(run_history *self, const run_history *original)
{
    self->steps.count = 0;
    self->failed = original->failed;
    for (size_t i = 0; i < original->steps.count; i++)
        self->failed |= !LIST_ADD(&self->steps, original->steps.items[i]);
    return !self->failed;
}

/* A checkpoint at position 0 stands within iteration 0. */
void history_branch(run_history *self, uint64_t position, uint64_t branch)
{
    const uint64_t first = position > 0 ? position + 1 : 0;
    while (self->steps.count > 0 && self->steps.items[self->steps.count - 1].position >= first)
        self->steps.count--;
    history_add(self, first, branch);
}

uint64_t history_key(const run_history *self, uint64_t position)
{
    size_t low = 0;
    for (size_t high = self->steps.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (self->steps.items[middle].position <= position)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? self->steps.items[low - 1].key : 0;
}

static history_step step_at(const run_history *self, size_t index)
{
    return index < self->steps.count ? self->steps.items[index] : (history_step){UINT64_MAX, 0};
}

uint64_t history_last_shared(const run_history *first, const run_history *second)
{
    for (size_t i = 0; i < first->steps.count || i < second->steps.count; i++) {
        const history_step one = step_at(first, i);
        const history_step other = step_at(second, i);
        const uint64_t position = one.position < other.position ? one.position : other.position;
        if (one.position != other.position || one.key != other.key)
            return position - (position > 0);
    }
    return UINT64_MAX;
}

void history_clear(run_history *self)
{
    free(self->steps.items);
    *self = (run_history){0};
}
