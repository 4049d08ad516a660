/* Hashes all that a draft gives its run. What belongs to an iteration counts from the position
 * after it. But a checkpoint at position 0 stands at the first poll, when the clock has been set
 * already. */
#include "runner/draft/draft_history.h"

#include "common/hash.h"

static uint64_t hash_entry(const input_entry *entry)
{
    return hash_pair(hash_pair(XXH3_64bits(&entry->event, sizeof entry->event), entry->iteration),
                     (uint64_t)entry->lag_ms << 32 | entry->offset_us);
}

static uint64_t hash_note(const draft *input, const draft_note *note)
{
    const uint64_t payload = XXH3_64bits(input->base->note_bytes.data + note->start, note->size);
    return hash_pair(hash_pair(payload, note->iteration), note->type);
}

static void add_first_clock(const draft *input, run_history *out)
{
    const input_entry *first = input->entries.items;
    if (input->entries.count > 0 && first->iteration == 0 && first->lag_ms > 0)
        history_add(out, 0, hash_entry(first));
    for (size_t i = 0; i < input->notes.count && input->notes.items[i].iteration == 0; i++) {
        if (input->notes.items[i].type == RECORD_POSTPONE)
            history_add(out, 0, hash_note(input, &input->notes.items[i]));
    }
}

void draft_history(const draft *input, uint64_t variant, run_history *out)
{
    out->steps.count = 0;
    out->failed = false;
    history_add(out, 0, hash_pair(input->base->key, variant));
    add_first_clock(input, out);
    for (size_t entry = 0, note = 0; entry < input->entries.count || note < input->notes.count;) {
        const uint64_t entry_at =
            entry < input->entries.count ? input->entries.items[entry].iteration : UINT64_MAX;
        const uint64_t note_at =
            note < input->notes.count ? input->notes.items[note].iteration : UINT64_MAX;
        if (entry_at <= note_at)
            history_add(out, entry_at + 1, hash_entry(&input->entries.items[entry++]));
        else
            history_add(out, note_at + 1, hash_note(input, &input->notes.items[note++]));
    }
}

uint64_t draft_hash(const draft *input)
{
    uint64_t hash = input->length;
    for (size_t i = 0; i < input->entries.count; i++)
        hash = hash_pair(hash, hash_entry(&input->entries.items[i]));
    for (size_t i = 0; i < input->notes.count; i++)
        hash = hash_pair(hash, hash_note(input, &input->notes.items[i]));
    return hash;
}
