/* Reads ahead to the next record of a type. */
#include "recorder/session/record_positions.h"

/* Damage is for the source to report. */
static uint64_t next_position(reader *in, record_type type)
{
    record found;
    rp_error error;
    while (reader_next(in, &found, &error) == READ_RECORD) {
        if (found.type == type)
            return found.iteration;
    }
    return UINT64_MAX;
}

bool record_positions_reached(record_positions *self, const medium *from, record_type type,
                              uint64_t position)
{
    if (!self->in) {
        self->in = reader_new(from);
        self->failed |= !self->in;
        self->next = self->in ? next_position(self->in, type) : UINT64_MAX;
    }
    const bool due = self->next <= position;
    while (self->next <= position)
        self->next = next_position(self->in, type);
    return due;
}

void record_positions_clear(record_positions *self)
{
    reader_free(self->in);
}
