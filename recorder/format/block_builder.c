/* Cuts a stream of input into blocks, and puts each note before the block that covers it. */
#include "recorder/format/block_builder.h"

#include <assert.h>

void packer_flush(input_packer *packer, uint64_t count, uint64_t end_us)
{
    assert(count >= packer->block.first);
    writer_copy_queue(packer->out, &packer->notes, count);
    input_block *block = &packer->block;
    while (block->entries.count > 0 &&
           block->entries.items[block->entries.count - 1].iteration >= count)
        block->entries.count--;
    block->count = count - block->first;
    block->end_us = end_us;
    if (block->count == 0)
        return;
    buffer_rewind(&packer->payload);
    input_block_encode(block, &packer->payload);
    writer_put(packer->out, RECORD_INPUT, count, &packer->payload, packer->effort);
    tally_input(writer_tally(packer->out), block);
    input_block_advance(block);
}

void packer_reach(input_packer *packer, uint64_t count, uint64_t end_us)
{
    if (packer->notes.list.count - packer->notes.head >= FULL_BLOCK_NOTES)
        packer_flush(packer, count, end_us);
}

void packer_add(input_packer *packer, const input_entry *entry)
{
    input_block *block = &packer->block;
    const size_t count = block->entries.count;
    const uint64_t last = count > 0 ? block->entries.items[count - 1].iteration : block->first;
    assert(entry->iteration >= last);
    if (count >= FULL_INPUT_BLOCK && last < entry->iteration)
        packer_flush(packer, entry->iteration, 0);
    if (!LIST_ADD(&block->entries, *entry)) {
        writer_fail_for_memory(packer->out);
        return;
    }

    input_entry *place = &block->entries.items[block->entries.count - 1];
    while (entry->lag_ms && place > block->entries.items &&
           place[-1].iteration == entry->iteration) {
        place[0] = place[-1];
        *--place = *entry;
    }
}

void packer_note(input_packer *packer, const record *note)
{
    if (!record_queue_add(&packer->notes, note))
        writer_fail_for_memory(packer->out);
}

void packer_clear(input_packer *packer)
{
    input_block_clear(&packer->block);
    record_queue_clear(&packer->notes);
    buffer_clear(&packer->payload);
}
