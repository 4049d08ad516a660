/* Finds the channels on which an iteration differs. */
#include "recorder/checks/checker.h"

#include <stdlib.h>

void checker_set_fields(checker *self, rp_bytes names)
{
    if (names.size == self->field_names.size &&
        (names.size == 0 || memcmp(names.data, self->field_names.data, names.size) == 0))
        return;
    buffer_rewind(&self->field_names);
    put_bytes(&self->field_names, names.data, names.size);
    self->counted.count = 0;
}

uint64_t checker_hash_state(checker *self, const sampler *sampled)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < sampled->field_hashes.count; i++) {
        if (i == self->counted.count &&
            !LIST_ADD(&self->counted, field_names_include(buffer_bytes(&self->field_names),
                                                          sampled->state.table.items[i].name)))
            break;
        sum += self->counted.items[i] ? sampled->field_hashes.items[i] : 0;
    }
    return sum;
}

differences checker_compare(checker *self, const check_block *recorded, uint64_t iteration,
                            const sampler *sampled, samples taken)
{
    differences found = {0};
    const uint64_t index = iteration - recorded->first;
    if (index >= recorded->count)
        return found;
    if (index == 0) {
        memset(self->digests, 0, sizeof self->digests);
        self->differed = recorded->lacks_digests ? SAMPLED_CHANNELS : 0;
    }

    self->differed |= self->suspended; /* the block's digest is of no use either */
    taken.values[CHANNEL_STATE] = checker_hash_state(self, sampled);
    for (channel number = 0; number < SAMPLED_CHANNEL_COUNT; number++) {
        const uint32_t bit = CHANNEL_BIT(number);
        if (!(self->channels & ~self->suspended & recorded->channels & bit))
            continue;
        found.compared |= bit;
        if (taken.values[number] != 0 || recorded->fingerprints[number][index] != 0)
            found.used |= bit;
        self->digests[number] += check_digest_term(number, taken.values[number],
                                                   iteration - (uint64_t)recorded->moved_by);
        if (check_fingerprint(number, taken.values[number]) !=
            recorded->fingerprints[number][index])
            found.exact |= bit;
        else if (index + 1 == recorded->count && !(self->differed & bit) &&
                 self->digests[number] != recorded->digests[number])
            found.in_block |= bit;
    }
    self->differed |= found.exact;
    return found;
}

const char *checker_missing_field(const checker *self, const sampler *sampled)
{
    for (cursor in = cursor_over(buffer_bytes(&self->field_names)); in.left > 0;) {
        const char *name = take_text(&in, FIELD_NAME_SIZE);
        if (!fields_find(&sampled->state.table, name))
            return name;
    }
    return NULL;
}

void checker_clear(checker *self)
{
    buffer_clear(&self->field_names);
    free(self->counted.items);
}
