/* Passes a plan from one process to another. */
#include "recorder/shifts/change.h"

#include "common/os/file.h"
#include "common/units.h"

#define MAX_PLAN_SIZE (64 * MIB)

void change_encode(const timing_change *self, buffer *out)
{
    put_varint(out, self->position);
    put_signed(out, self->iterations);
    put_signed(out, self->time_us);
    put_varint(out, self->offset_us);
    put_u8(out, self->has_input_first);
    put_u8(out, self->changes_padding);
}

static bool decode(timing_change *self, cursor *in)
{
    self->position = take_varint(in, INT64_MAX);
    self->iterations = take_signed(in);
    self->time_us = take_signed(in);
    self->offset_us = take_varint(in, INT64_MAX);
    self->has_input_first = take_varint(in, 1);
    self->changes_padding = take_varint(in, 1);
    return !in->failed;
}

bool changes_read(change_list *plan, const char *path, uint64_t length, rp_error *error)
{
    buffer bytes = {0};
    bool done = os_read_file(path, MAX_PLAN_SIZE, &bytes, error);
    cursor in = cursor_over(buffer_bytes(&bytes));
    for (timing_change next; done && decode(&next, &in) && change_landing(&next) < length;)
        done = LIST_ADD(plan, next) || error_no_memory(error);
    buffer_clear(&bytes);
    return done;
}
