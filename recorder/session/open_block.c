/* Gathers iterations, and keeps enough memory aside for a crash handler to write them. */
#include "recorder/session/open_block.h"

#include "common/state.h"

_Static_assert((int)MAX_INDEX_SIZE < MAX_CHECK_BLOCK_SIZE, "the end is put together like a block");

static buffer *fresh_payload(open_block *self)
{
    buffer_rewind(&self->payload);
    return &self->payload;
}

static bool reserve_for_fault(open_block *self, size_t size)
{
    if (size <= self->payload.capacity)
        return true;
    if (!buffer_reserve(fresh_payload(self), size))
        return false;
    writer_reserve(self->out, RECORD_INPUT, &self->payload);
    return true;
}

static bool reserve_for_entries(open_block *self)
{
    return reserve_for_fault(self, (self->input.entries.count + 2) * MAX_INPUT_ENTRY_SIZE);
}

bool open_block_init(open_block *self, writer *out)
{
    self->out = out;
    check_block_start(&self->checks, 0);
    return reserve_for_fault(self, MAX_CHECK_BLOCK_SIZE);
}

bool open_block_add_input(open_block *self, const input_entry *entry)
{
    return reserve_for_entries(self) && LIST_ADD(&self->input.entries, *entry);
}

void open_block_skip_to(open_block *self, uint64_t position, uint64_t now_us)
{
    self->input.first = position;
    self->input.end_us = now_us;
    check_block_start(&self->checks, position);
}

void open_block_end_iteration(open_block *self, const samples *taken, uint64_t now_us)
{
    check_block_add(&self->checks, taken);
    self->input.count++;
    self->input.end_us = now_us;
}

static void write_checks_and_input(open_block *self, const input_block *input, packing effort)
{
    if (self->checks.count > 0) {
        self->checks.channels &= ~self->omitted_channels;
        check_block_encode(&self->checks, fresh_payload(self));
        writer_put(self->out, RECORD_CHECKS, self->checks.first + self->checks.count,
                   &self->payload, effort);
        tally_checks(writer_tally(self->out), &self->checks);
    }
    input_block_encode(input, fresh_payload(self));
    writer_put(self->out, RECORD_INPUT, input->first + input->count, &self->payload, effort);
    tally_input(writer_tally(self->out), input);
}

/* Entries of an iteration that has not finished stay for the next block. */
void open_block_write(open_block *self)
{
    if (self->input.count == 0)
        return;
    const uint64_t position = open_block_position(self);
    input_block finished = self->input;
    while (finished.entries.count > 0 &&
           finished.entries.items[finished.entries.count - 1].iteration >= position)
        finished.entries.count--;
    pixel_recorder_write(&self->pixels, self->out, position);
    if (self->changes.size > 0)
        writer_put(self->out, RECORD_CHANGES, position, &self->changes, PACK_FAST);
    buffer_rewind(&self->changes);
    write_checks_and_input(self, &finished, PACK_FAST);

    const size_t unfinished = self->input.entries.count - finished.entries.count;
    input_block_advance(&self->input);
    for (size_t i = 0; i < unfinished; i++)
        self->input.entries.items[i] = finished.entries.items[finished.entries.count + i];
    self->input.entries.count = unfinished;
    check_block_start(&self->checks, position);
}

static void write_ending(open_block *self, end_kind kind, const input_block *last)
{
    writer_end(self->out, last->first + last->count, &(ending){kind, .duration_us = last->end_us},
               &self->payload);
}

void open_block_end_file(open_block *self, end_kind kind)
{
    write_ending(self, kind, &self->input);
}

void open_block_end_in_fault(open_block *self, uint64_t now_us)
{
    input_block last = self->input;
    last.count++;
    last.end_us = now_us;
    write_checks_and_input(self, &last, PACK_NONE);
    write_ending(self, END_FAULT, &last);
}

void open_block_visit(open_block *self, rp_state *state)
{
    rp_state_u64(state, "position", &self->input.first);
    rp_state_u64(state, "end_us", &self->input.end_us);
    STATE_PLAIN_LIST(state, "entries", &self->input.entries);
    if (!rp_state_loading(state))
        return;
    check_block_start(&self->checks, open_block_position(self));
    if (!reserve_for_entries(self))
        rp_state_fail(state, "out of memory");
}

void open_block_clear(open_block *self)
{
    input_block_clear(&self->input);
    pixel_recorder_clear(&self->pixels);
    buffer_clear(&self->changes);
    buffer_clear(&self->payload);
}
