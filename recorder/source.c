/* Collects the records up to each input block, and makes sure that they fit together. */
#include "recorder/source.h"

#include <inttypes.h>
#include <stdlib.h>

#define MAX_NOTE_BYTES (64 * MIB) /* in one block */

uint64_t source_length(const source *self)
{
    return self->input.first + self->input.count;
}

rp_bytes source_note_payload(const source *self, const source_note *note)
{
    return (rp_bytes){self->note_bytes.data + note->start, note->size};
}

static bool take_note(source *self, const record *found, rp_bytes payload)
{
    const char *name;
    expectation expected;
    if ((found->type == RECORD_MARK && !mark_decode(&name, payload)) ||
        (found->type == RECORD_EXPECT && !expectation_decode(&expected, payload)) ||
        self->note_bytes.size + self->notes.count * sizeof(source_note) > MAX_NOTE_BYTES)
        return false;
    const source_note note = {found->type, found->iteration, self->note_bytes.size, payload.size};
    put_bytes(&self->note_bytes, payload.data, payload.size);
    return !self->note_bytes.failed && LIST_ADD(&self->notes, note);
}

static bool take_input(source *self, const record *found, rp_bytes payload)
{
    const uint64_t first = self->input.first;
    const bool fits = input_block_decode(&self->input, payload, found->iteration) &&
                      self->input.first == first &&
                      (self->checks.count == 0 ||
                       (self->checks.first == first && self->checks.count <= self->input.count));
    if (!fits) {
        self->input.first = first;
        self->input.count = 0;
    }
    return fits;
}

static bool take_end(source *self, const record *found, rp_bytes payload)
{
    self->exhausted = true;
    for (size_t i = 0; i < self->notes.count; i++) {
        if (self->notes.items[i].type == RECORD_EXPECT)
            return false; /* it would never be looked at */
    }
    return ending_decode(&self->end, payload) && found->iteration == source_length(self) &&
           self->checks.count == 0;
}

static bool take_record(source *self, const record *found, rp_bytes payload)
{
    switch (found->type) {
    case RECORD_INPUT:
        return take_input(self, found, payload);
    case RECORD_CHECKS:
        return self->checks.count == 0 &&
               check_block_decode(&self->checks, payload, found->iteration);
    case RECORD_KEYFRAME:
        put_bytes(&self->keyframe, payload.data, payload.size);
        return !self->keyframe.failed;
    case RECORD_END:
        return take_end(self, found, payload);
    default:
        return take_note(self, found, payload);
    }
}

static bool is_needed(const source *self, const record *found)
{
    if (found->type == RECORD_KEYFRAME)
        return self->wants_keyframes && found->iteration == self->input.first &&
               self->keyframe.size == 0;
    return found->type <= LAST_RECORD_TYPE && found->type != RECORD_HEADER &&
           found->type != RECORD_FILE && found->type != RECORD_SCREENSHOT;
}

/* After the end's record it reads on, since only the last page shows that the file is whole. */
static void read_block(source *self)
{
    input_block_advance(&self->input);
    self->checks.count = 0;
    self->notes.count = 0;
    buffer_rewind(&self->note_bytes);
    buffer_rewind(&self->keyframe);
    self->first_entry = self->end_entry = 0;
    self->first_note = self->end_note = 0;

    record found;
    rp_bytes payload;
    while (self->input.count == 0 && reader_next(self->in, &found, &self->error) == READ_RECORD) {
        if (!is_needed(self, &found))
            continue;
        if (!reader_payload(self->in, &found, &payload, &self->error))
            break;
        if (!take_record(self, &found, payload)) {
            reader_malformed(self->in, &found, &self->error);
            break;
        }
    }
    self->exhausted = self->input.count == 0;
}

bool source_open(source *self, const recording *from)
{
    self->from = from;
    self->in = reader_new(&from->medium);
    if (self->in)
        read_block(self);
    return self->in != NULL;
}

void source_clear(source *self)
{
    reader_free(self->in);
    input_block_clear(&self->input);
    free(self->notes.items);
    buffer_clear(&self->note_bytes);
    buffer_clear(&self->keyframe);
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

void source_jump(source *self, const record *keyframe)
{
    reader_jump(self->in, keyframe->offset);
    self->error.status = RP_OK;
    self->input.first = keyframe->iteration;
    self->input.count = 0;
    read_block(self);
}
