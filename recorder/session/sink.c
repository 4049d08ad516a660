/* Gathers iterations into blocks, and writes those, keyframes and screenshots. */
#include "recorder/session/sink.h"

#include "common/os/file.h"
#include "common/state.h"
#include "recorder/format/change_block.h"
#include "recorder/format/reduce.h"
#include "recorder/format/slicer.h"
#include "recorder/seek/keyframe.h"
#include "recorder/session/pixel_recorder.h"
#include "recorder/session/screenshot_choice.h"
#include "recorder/watch/changes.h"

#include <stdlib.h>

enum {
    DEFAULT_KEYFRAME_PERIOD_MS = 5000,
    DEFAULT_SCREENSHOT_PERIOD_MS = 10000,

    /* With the longest iteration on top, kill -9 loses less than a second. */
    LIVE_BLOCK_US = 700000,
    LIVE_BLOCK_ENTRIES = 128
};

_Static_assert((int)MAX_INDEX_SIZE < MAX_CHECK_BLOCK_SIZE, "the end is put together like a block");

struct sink {
    rp_system *system;
    const sampler *sampled;
    const char *path;
    output_file file; /* not open where the parent process owns the file */
    writer *out;
    rp_error error;
    fault_lock *lock; /* held for each change to the blocks and the writer */
    bool ended, ended_in_fault;

    input_block input;
    check_block checks;
    pixel_recorder pixels;
    buffer changes;         /* of the watched fields in the block */
    buffer block_payload;   /* always has room for either block */
    uint64_t flushed_at_us; /* in real time */

    buffer payload;
    size_t listed_fields; /* how many the last RECORD_CHECKED_FIELDS named */
    schedule keyframes;
    screenshot_choice screenshots;
    bool reduces_screenshots;
    slicer screenshot;
    keyframe_maker maker;
    uint64_t keyframe_position;
    int64_t source_lead; /* see sink_follow_source() */
    bool between_frames; /* the last iteration was presented, and the next has not begun */
    bool own_loop;
};

static uint64_t position(const sink *self)
{
    return self->input.first + self->input.count;
}

static bool is_live(const sink *self)
{
    return !self->system->replaying;
}

static buffer *fresh(buffer *payload)
{
    buffer_rewind(payload);
    return payload;
}

static void pack_screenshot(sink *self, size_t size)
{
    if (!self->screenshot.is_busy || !fault_lock_enter(self->lock))
        return;
    slicer_advance(&self->screenshot, size, self->out);
    fault_lock_leave(self->lock);
}

static void put_payload(sink *self, record_type type)
{
    pack_screenshot(self, SIZE_MAX);
    if (!fault_lock_enter(self->lock))
        return;
    writer_put(self->out, type, position(self), &self->payload, PACK_FAST);
    fault_lock_leave(self->lock);
}

/* A crash handler has to write the open block, and may not allocate. */
static bool reserve_for_fault(sink *self, size_t size)
{
    if (size <= self->block_payload.capacity)
        return true;
    if (!buffer_reserve(fresh(&self->block_payload), size))
        return false;
    writer_reserve(self->out, RECORD_INPUT, &self->block_payload);
    return true;
}

bool sink_open_output(output_file *file, const run_options *options, rp_error *error)
{
    if (!options->sink.force && os_exists(options->record))
        return error_set(error, RP_BAD_USAGE, "%s: the file exists; --force overwrites it",
                         options->record);
    const bool opened = output_open(file, options->record, error);
    file->keeps_existing = !options->sink.force;
    return opened;
}

static bool open_file(sink *self, const run_options *options, rp_error *error)
{
    self->file.descriptor = -1;
    int descriptor = (int)options->sink.descriptor.value;
    const bool is_restart = options->restart_descriptor.given;
    if (!options->sink.descriptor.given && !is_restart) {
        if (!sink_open_output(&self->file, options, error))
            return false;
        descriptor = self->file.descriptor;
    }
    self->out = is_restart ? writer_to_continue() : writer_to_file(descriptor);
    return (self->out && reserve_for_fault(self, MAX_CHECK_BLOCK_SIZE)) || error_no_memory(error);
}

static void set_schedules(sink *self, const sink_options *options, const medium *source)
{
    const medium *spaced_like = options->keep_spacing ? source : NULL;
    const uint64_t keyframe_period_us =
        number_or(options->keyframe_period_ms, DEFAULT_KEYFRAME_PERIOD_MS) * US_PER_MS;
    self->keyframes = (schedule){RECORD_KEYFRAME, keyframe_period_us, .due_us = keyframe_period_us,
                                 .spaced_like = spaced_like};
    self->screenshots.turns = (schedule){
        RECORD_SCREENSHOT,
        number_or(options->screenshot_period_ms, DEFAULT_SCREENSHOT_PERIOD_MS) * US_PER_MS,
        .spaced_like = options->adds_screenshots ? NULL : spaced_like};
}

sink *sink_open(const run_options *options, const medium *source, const header *head,
                rp_system *system, const sampler *sampled, fault_lock *lock, rp_error *error)
{
    sink *self = calloc(1, sizeof *self);
    if (!self) {
        error_no_memory(error);
        return NULL;
    }
    self->system = system;
    self->sampled = sampled;
    self->lock = lock;
    self->path = options->record;
    self->reduces_screenshots = header_has_rules(head);
    self->own_loop = head->own_loop;
    set_schedules(self, &options->sink, source);
    check_block_start(&self->checks, 0);
    if (!open_file(self, options, error)) {
        sink_close(self, &(rp_error){0});
        return NULL;
    }
    if (!options->restart_descriptor.given)
        header_write(head, self->out);
    return self;
}

static bool reserve_for_entries(sink *self)
{
    return reserve_for_fault(self, (self->input.entries.count + 2) * MAX_INPUT_ENTRY_SIZE);
}

void sink_add_input(sink *self, const input_entry *entry)
{
    if (!fault_lock_enter(self->lock))
        return;
    if (!reserve_for_entries(self) || !LIST_ADD(&self->input.entries, *entry))
        rp_fail(self->system, RP_BAD_FILE, "out of memory");
    fault_lock_leave(self->lock);
}

void sink_add_note(sink *self, record_type type, rp_bytes payload)
{
    put_bytes(fresh(&self->payload), payload.data, payload.size);
    put_payload(self, type);
    self->screenshots.is_marked |= type == RECORD_MARK;
}

void sink_add_mark(sink *self, const char *name)
{
    mark_encode(name, fresh(&self->payload));
    put_payload(self, RECORD_MARK);
    self->screenshots.is_marked = true;
}

void sink_add_file(sink *self, const embedded_file *file)
{
    embedded_file_encode(file, fresh(&self->payload));
    put_payload(self, RECORD_FILE);
}

void sink_add_pixel_check(sink *self, screen_sampler *sampled, bool last)
{
    pixel_recorder_add(&self->pixels, sampled, self->input.first, position(self), last);
}

static void write_blocks(sink *self, const input_block *input, packing effort)
{
    if (self->checks.count > 0) {
        check_block_encode(&self->checks, fresh(&self->block_payload));
        writer_put(self->out, RECORD_CHECKS, self->checks.first + self->checks.count,
                   &self->block_payload, effort);
        tally_checks(writer_tally(self->out), &self->checks);
    }
    input_block_encode(input, fresh(&self->block_payload));
    writer_put(self->out, RECORD_INPUT, input->first + input->count, &self->block_payload, effort);
    tally_input(writer_tally(self->out), input);
}

/* Entries of an iteration that has not finished stay for the next block. */
static void start_next_block(sink *self)
{
    input_block finished = self->input;
    while (finished.entries.count > 0 &&
           finished.entries.items[finished.entries.count - 1].iteration >= position(self))
        finished.entries.count--;
    pixel_recorder_write(&self->pixels, self->out, position(self));
    if (self->changes.size > 0)
        writer_put(self->out, RECORD_CHANGES, position(self), &self->changes, PACK_FAST);
    buffer_rewind(&self->changes);
    write_blocks(self, &finished, PACK_FAST);

    const size_t unfinished = self->input.entries.count - finished.entries.count;
    input_block_advance(&self->input);
    for (size_t i = 0; i < unfinished; i++)
        self->input.entries.items[i] = finished.entries.items[finished.entries.count + i];
    self->input.entries.count = unfinished;
    check_block_start(&self->checks, position(self));
}

/* The game goes on where the recording cannot. */
static void notice_failure(sink *self)
{
    if (self->error.status != RP_OK)
        return;
    const bool healthy =
        (!is_live(self) || output_publish(&self->file, self->path, &self->error)) &&
        writer_check(self->out, self->path, &self->error);
    if (!healthy && is_live(self))
        rp_warn(self->system, "%s; the game goes on, but is no longer recorded",
                self->error.message);
}

void sink_flush(sink *self)
{
    pack_screenshot(self, SIZE_MAX);
    if (!fault_lock_enter(self->lock))
        return;
    if (self->input.count > 0)
        start_next_block(self);
    fault_lock_leave(self->lock);
    self->flushed_at_us = self->system->clock.measured_us;
    notice_failure(self);
}

void sink_keep_up(sink *self)
{
    if (self->system->clock.measured_us - self->flushed_at_us >= LIVE_BLOCK_US)
        sink_flush(self);
}

static bool block_is_full(const sink *self)
{
    return self->checks.count == MAX_CHECKED_ITERATIONS ||
           self->input.entries.count >= (is_live(self) ? LIVE_BLOCK_ENTRIES : FULL_INPUT_BLOCK);
}

void sink_follow_source(sink *self, uint64_t source_iteration)
{
    self->source_lead = (int64_t)(source_iteration - position(self));
}

static uint64_t source_position(const sink *self)
{
    return position(self) + (uint64_t)self->source_lead;
}

static void list_checked_fields(sink *self)
{
    const field_table *table = &self->sampled->state.table;
    fresh(&self->payload);
    for (size_t i = 0; i < table->count; i++)
        put_text(&self->payload, table->items[i].name);
    put_payload(self, RECORD_CHECKED_FIELDS);
    self->listed_fields = table->count;
}

/* A recording is better without a keyframe than cut off by one that is too large. */
static void write_keyframe(sink *self)
{
    sink_flush(self);
    const keyframe_place place = {position(self), self->between_frames && !self->own_loop};
    if (keyframe_encode_next(&self->maker, self->system, self->sampled, place,
                             fresh(&self->payload)))
        put_payload(self, RECORD_KEYFRAME);
    self->keyframe_position = position(self);
    self->listed_fields = 0; /* for a reader that starts here */
}

/* A large picture is packed over the next frames. It starts a block, so as to have time for it. */
static void start_screenshot(sink *self, const rp_frame *frame)
{
    pack_screenshot(self, SIZE_MAX);
    const buffer *payload = &self->screenshot.payload;
    (self->reduces_screenshots ? reduce_and_encode
                               : picture_encode)(frame, fresh(&self->screenshot.payload));
    if (is_live(self) && payload->size > SLICE_SIZE && position(self) > 0)
        sink_flush(self);
    slicer_start(&self->screenshot, RECORD_SCREENSHOT, position(self));
}

void sink_end_iteration(sink *self, const samples *taken, const rp_frame *frame, bool presented,
                        bool last)
{
    const uint64_t now_us = self->system->clock.now_us;
    const rp_frame *stored = screenshot_choice_make(&self->screenshots, self->system, frame,
                                                    source_position(self), last);
    if (presented && !last)
        presented =
            schedule_source_allows(&self->keyframes, self->system, source_position(self) + 1);
    if (self->listed_fields != self->sampled->state.table.count)
        list_checked_fields(self);
    const bool was_packing = self->screenshot.is_busy;
    if (stored)
        start_screenshot(self, stored);
    if (self->screenshot.is_busy)
        pack_screenshot(self, is_live(self) ? SLICE_SIZE : SIZE_MAX);
    if (self->sampled->watched.ask) {
        changes_encode(&self->sampled->watched, &self->sampled->state.table, fresh(&self->payload));
        change_block_add(&self->changes, buffer_bytes(&self->payload));
    }

    if (!fault_lock_enter(self->lock))
        return;
    check_block_add(&self->checks, taken);
    self->input.count++;
    self->input.end_us = now_us;
    fault_lock_leave(self->lock);

    self->between_frames = presented;
    const bool has_time = !was_packing && !self->screenshot.is_busy;
    if (presented && has_time && schedule_take_turn(&self->keyframes, now_us))
        write_keyframe(self);
    else if (block_is_full(self))
        sink_flush(self);
}

static void write_ending(sink *self, end_kind kind, const input_block *last)
{
    writer_end(self->out, last->first + last->count, &(ending){kind, .duration_us = last->end_us},
               &self->block_payload);
    self->ended = true;
}

void sink_end(sink *self, end_kind kind)
{
    if (self->keyframe_position != position(self))
        write_keyframe(self);
    if (!fault_lock_enter(self->lock))
        return;
    write_ending(self, kind, &self->input);
    fault_lock_leave(self->lock);
}

void sink_end_in_fault(sink *self)
{
    if (self->ended)
        return;
    input_block last = self->input;
    last.count++;
    last.end_us = self->system->clock.now_us;
    writer_save(self->out);
    write_blocks(self, &last, PACK_NONE);
    write_ending(self, END_FAULT, &last);
    self->ended_in_fault = true;
    if (is_live(self))
        output_publish(&self->file, NULL, NULL);
}

bool sink_take_back_fault(sink *self)
{
    if (self->ended_in_fault && writer_go_back(self->out))
        self->ended = self->ended_in_fault = false;
    return !self->ended_in_fault;
}

void sink_visit(sink *self, rp_state *state)
{
    STATE_PLAIN(state, "file", &self->file);
    STATE_PLAIN(state, "error", &self->error);
    writer_visit(self->out, state);
    rp_state_u64(state, "position", &self->input.first);
    rp_state_u64(state, "end_us", &self->input.end_us);
    STATE_PLAIN_LIST(state, "entries", &self->input.entries);
    rp_state_u64(state, "keyframe_due_us", &self->keyframes.due_us);
    screenshot_choice_visit(&self->screenshots, state);
    rp_state_u64(state, "keyframe_position", &self->keyframe_position);
    if (!rp_state_loading(state))
        return;
    check_block_start(&self->checks, position(self));
    if (position(self) > 0) { /* past those that the source has had so far */
        schedule_source_allows(&self->screenshots.turns, self->system, source_position(self) - 1);
        schedule_source_allows(&self->keyframes, self->system, source_position(self));
    }
    if (!reserve_for_entries(self))
        rp_state_fail(state, "out of memory");
}

int sink_descriptor(const sink *self)
{
    return writer_descriptor(self->out);
}

void sink_abandon(sink *self)
{
    output_discard(&self->file);
}

bool sink_close(sink *self, rp_error *error)
{
    if (self->ended && self->error.status == RP_OK &&
        writer_check(self->out, self->path, &self->error) && self->file.descriptor >= 0)
        output_commit(&self->file, &self->error);
    output_discard(&self->file);

    *error = self->error;
    writer_free(self->out);
    input_block_clear(&self->input);
    buffer_clear(&self->block_payload);
    buffer_clear(&self->payload);
    buffer_clear(&self->changes);
    slicer_clear(&self->screenshot);
    pixel_recorder_clear(&self->pixels);
    screenshot_choice_clear(&self->screenshots);
    schedule_clear(&self->keyframes);
    keyframe_maker_clear(&self->maker);
    free(self);
    return error->status == RP_OK;
}
