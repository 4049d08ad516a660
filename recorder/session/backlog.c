/* Takes a record through its steps: the wait for deferred fields, encoding, packing and writing. */
#include "recorder/session/backlog.h"

#include "recorder/format/reduce.h"

/* The frame after a core's fork is slow already, since it has to copy each page that it writes. */
enum { DEFERRED_STEPS = 3 };

bool backlog_is_busy(const backlog *self)
{
    return self->steps_to_wait > 0 || self->slices.is_busy;
}

bool backlog_is_long(const backlog *self)
{
    return self->steps_to_wait > 0 ||
           (self->slices.is_busy && self->slices.payload.size > SLICE_SIZE);
}

/* A recording is better without a keyframe than cut off by one that is too large. */
static void encode_keyframe(backlog *self)
{
    self->steps_to_wait = 0;
    buffer_rewind(&self->slices.payload);
    if (keyframe_encode_captured(&self->maker, &self->slices.payload))
        slicer_start(&self->slices, RECORD_KEYFRAME, self->maker.place.position);
}

void backlog_start_keyframe(backlog *self, rp_system *system, const sampler *sampled,
                            keyframe_place place)
{
    if (backlog_is_busy(self)) /* a fault has ended the recording */
        return;
    keyframe_capture_next(&self->maker, system, sampled, place);
    if (keyframe_is_deferred(&self->maker))
        self->steps_to_wait = DEFERRED_STEPS;
    else
        encode_keyframe(self);
}

void backlog_start_screenshot(backlog *self, const rp_frame *frame, bool may_reduce,
                              uint64_t position)
{
    if (backlog_is_busy(self))
        return;
    buffer_rewind(&self->slices.payload);
    (may_reduce ? reduce_and_encode : picture_encode)(frame, &self->slices.payload);
    slicer_start(&self->slices, RECORD_SCREENSHOT, position);
}

static void pack(backlog *self, void (*advance)(slicer *slices, writer *out))
{
    if (!fault_lock_enter(self->lock))
        return;
    if (self->slices.is_busy)
        advance(&self->slices, self->out);
    if (!self->slices.is_busy && self->sequel_type) {
        writer_put(self->out, self->sequel_type, self->sequel_position, &self->sequel, PACK_FAST);
        self->sequel_type = 0;
    }
    fault_lock_leave(self->lock);
}

void backlog_step(backlog *self)
{
    if (self->steps_to_wait > 1)
        self->steps_to_wait--;
    else if (self->steps_to_wait == 1)
        encode_keyframe(self);
    else if (self->slices.is_busy || self->sequel_type)
        pack(self, slicer_step);
}

void backlog_finish(backlog *self)
{
    if (self->steps_to_wait > 0)
        encode_keyframe(self);
    pack(self, slicer_finish);
}

void backlog_put(backlog *self, record_type type, uint64_t position, const buffer *payload)
{
    backlog_finish(self);
    if (!fault_lock_enter(self->lock))
        return;
    writer_put(self->out, type, position, payload, PACK_FAST);
    fault_lock_leave(self->lock);
}

void backlog_put_sequel(backlog *self, record_type type, uint64_t position, const buffer *payload)
{
    if (!backlog_is_busy(self) || self->sequel_type || payload->failed) {
        backlog_put(self, type, position, payload);
        return;
    }
    self->sequel_type = type;
    self->sequel_position = position;
    buffer_rewind(&self->sequel);
    put_bytes(&self->sequel, payload->data, payload->size);
}

void backlog_clear(backlog *self)
{
    keyframe_maker_clear(&self->maker);
    slicer_clear(&self->slices);
    buffer_clear(&self->sequel);
}
