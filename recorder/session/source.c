/* Collects the records up to each input block. */
#include "recorder/session/source.h"

#include "recorder/format/change_block.h"

#include <stdlib.h>

uint64_t source_length(const source *self)
{
    return self->input.first + self->input.count;
}

rp_bytes source_note_payload(const source *self, const source_note *note)
{
    return (rp_bytes){self->note_bytes.data + note->start, note->size};
}

/* The scan limits how many a block has. */
static bool keep_note(source *self, const record *found, rp_bytes payload)
{
    const source_note note = {found->type, found->iteration, self->note_bytes.size,
                              .size = payload.size};
    put_bytes(&self->note_bytes, payload.data, payload.size);
    return (!self->note_bytes.failed && LIST_ADD(&self->notes, note)) ||
           error_no_memory(&self->error);
}

static bool keep_record(source *self, scan *in)
{
    switch (in->found.type) {
    case RECORD_INPUT: {
        const input_block spent = self->input; /* whose memory the scan uses next */
        self->input = in->input;
        in->input = spent;
        return true;
    }
    case RECORD_CHECKS:
        self->checks = in->checks;
        return true;
    case RECORD_KEYFRAME:
        put_bytes(&self->keyframe, in->payload.data, in->payload.size);
        return !self->keyframe.failed || error_no_memory(&self->error);
    case RECORD_PIXEL_CHECKS:
        buffer_rewind(&self->pixel_checks);
        put_bytes(&self->pixel_checks, in->payload.data, in->payload.size);
        return !self->pixel_checks.failed || error_no_memory(&self->error);
    case RECORD_CHANGES:
        buffer_rewind(&self->changes);
        put_bytes(&self->changes, in->payload.data, in->payload.size);
        return !self->changes.failed || error_no_memory(&self->error);
    case RECORD_END:
        self->end = in->end;
        return true;
    case RECORD_MARK:
    case RECORD_EXPECT:
    case RECORD_POSTPONE:
    case RECORD_CHECKED_FIELDS:
        return keep_note(self, &in->found, in->payload);
    default:
        return true;
    }
}

/* After the end's record it reads on, since only the last page shows that the file is whole. */
static void read_block(source *self)
{
    input_block_advance(&self->input);
    self->checks.count = 0;
    self->notes.count = 0;
    buffer_rewind(&self->note_bytes);
    buffer_rewind(&self->keyframe);
    buffer_rewind(&self->pixel_checks);
    buffer_rewind(&self->changes);
    self->first_entry = self->end_entry = 0;
    self->first_note = self->end_note = 0;

    self->in->unwanted = RECORD_BIT(RECORD_FILE) | RECORD_BIT(RECORD_SCREENSHOT) |
                         (self->wants_keyframes ? 0 : RECORD_BIT(RECORD_KEYFRAME));
    while (self->input.count == 0 && scan_next(self->in, &self->error) == READ_RECORD &&
           keep_record(self, self->in))
        continue;
    self->exhausted = self->input.count == 0;

    self->unread_pixel_checks = cursor_over(buffer_bytes(&self->pixel_checks));
    self->next_pixel_check.grid = NULL;
    pixel_history_start(&self->pixel_history, self->input.first);
}

const pixel_check *source_pixel_check(source *self, uint64_t iteration)
{
    pixel_check *next = &self->next_pixel_check;
    while (!next->grid || next->iteration < iteration) {
        if (!pixel_check_decode(&self->pixel_history, &self->unread_pixel_checks, next))
            return NULL;
    }
    return next->iteration == iteration ? next : NULL;
}

rp_bytes source_changes(const source *self, uint64_t iteration)
{
    cursor in = cursor_over(
        change_block_part(buffer_bytes(&self->changes), iteration - self->input.first, 1));
    return change_block_take(&in);
}

bool source_open(source *self, const recording *from)
{
    self->in = scan_new(&from->medium);
    if (self->in)
        read_block(self);
    self->has_checks = self->checks.count > 0;
    return self->in != NULL;
}

void source_clear(source *self)
{
    scan_free(self->in);
    input_block_clear(&self->input);
    free(self->notes.items);
    buffer_clear(&self->note_bytes);
    buffer_clear(&self->keyframe);
    buffer_clear(&self->pixel_checks);
    buffer_clear(&self->changes);
}

void source_begin_iteration(source *self, uint64_t iteration)
{
    self->first_entry = self->end_entry;
    while (self->end_entry < self->input.entries.count &&
           self->input.entries.items[self->end_entry].iteration <= iteration)
        self->end_entry++;
    self->first_note = self->end_note;
    while (self->end_note < self->notes.count &&
           self->notes.items[self->end_note].iteration <= iteration)
        self->end_note++;
}

bool source_end_iteration(source *self, uint64_t iteration)
{
    if (iteration + 1 < source_length(self))
        return false;
    read_block(self);
    return true;
}

static bool block_is_idle(const source *self)
{
    bool idle = self->checks.count == 0;
    for (size_t i = self->end_entry; i < self->input.entries.count; i++)
        idle &= self->input.entries.items[i].lag_ms > 0;
    for (size_t i = self->end_note; i < self->notes.count; i++)
        idle &= self->notes.items[i].type != RECORD_EXPECT;
    return idle;
}

bool source_skip_rest(source *self)
{
    bool idle = true;
    self->wants_keyframes = false;
    for (; !self->exhausted; read_block(self))
        idle &= block_is_idle(self);
    return idle;
}

void source_skip_to(source *self, uint64_t iteration)
{
    while (!self->exhausted && source_length(self) <= iteration)
        read_block(self);
    if (iteration > 0)
        source_begin_iteration(self, iteration - 1);
}

void source_jump(source *self, const record *keyframe)
{
    scan_jump(self->in, keyframe);
    self->error.status = RP_OK;
    self->input.first = keyframe->iteration;
    self->input.count = 0;
    read_block(self);
}
