/* Cuts a stream of input into blocks, and puts each note before the block that covers it. */
#include "recorder/format/block_builder.h"

#include <assert.h>

void block_builder_flush(block_builder *builder, uint64_t count, uint64_t end_us)
{
    assert(count >= builder->block.first);
    writer_copy_queue(builder->out, &builder->notes, count);
    input_block *block = &builder->block;
    while (block->entries.count > 0 &&
           block->entries.items[block->entries.count - 1].iteration >= count)
        block->entries.count--;
    block->count = count - block->first;
    block->end_us = end_us;
    if (block->count == 0)
        return;
    buffer_rewind(&builder->payload);
    input_block_encode(block, &builder->payload);
    writer_put(builder->out, RECORD_INPUT, count, &builder->payload, builder->effort);
    tally_input(writer_tally(builder->out), block);
    input_block_advance(block);
}

void block_builder_reach(block_builder *builder, uint64_t count, uint64_t end_us)
{
    if (builder->notes.list.count - builder->notes.head >= FULL_BLOCK_NOTES)
        block_builder_flush(builder, count, end_us);
}

void block_builder_add(block_builder *builder, const input_entry *entry)
{
    input_block *block = &builder->block;
    const size_t count = block->entries.count;
    const uint64_t last = count > 0 ? block->entries.items[count - 1].iteration : block->first;
    assert(entry->iteration >= last);
    if (count >= FULL_INPUT_BLOCK && last < entry->iteration)
        block_builder_flush(builder, entry->iteration, 0);
    if (!LIST_ADD(&block->entries, *entry)) {
        writer_fail_for_memory(builder->out);
        return;
    }

    input_entry *place = &block->entries.items[block->entries.count - 1];
    while (entry->lag_ms && place > block->entries.items &&
           place[-1].iteration == entry->iteration) {
        place[0] = place[-1];
        *--place = *entry;
    }
}

void block_builder_note(block_builder *builder, const record *note)
{
    if (!record_queue_add(&builder->notes, note))
        writer_fail_for_memory(builder->out);
}

void block_builder_clear(block_builder *builder)
{
    input_block_clear(&builder->block);
    record_queue_clear(&builder->notes);
    buffer_clear(&builder->payload);
}
