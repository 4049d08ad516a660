/* The message is a table of fields, and then the payload of a screenshot or nothing. */
#include "observers/snapshot.h"

/* An iteration may present no new picture, so the state is the last one. */
static void end_iteration(const observation *seen, const rp_frame *frame)
{
    buffer *last_picture = seen->state;
    if (frame) {
        buffer_rewind(last_picture);
        picture_encode(frame, last_picture);
    }
    if (seen->system->iteration != seen->argument)
        return;
    buffer payload = {0};
    fields_encode(&seen->sampled->state.table, &payload);
    put_bytes(&payload, last_picture->data, last_picture->size);
    link_send(seen->link, MESSAGE_SNAPSHOT, &payload);
    buffer_clear(&payload);
}

static void clear(void *last_picture)
{
    buffer_clear(last_picture);
}

const observer snapshot_observer = {"snapshot-at", sizeof(buffer), .needs_frames = true,
                                    .end_iteration = end_iteration, .clear = clear};

void snapshot_decode(snapshot *self, rp_bytes payload)
{
    cursor in = cursor_over(payload);
    snapshot_clear(self);
    self->taken = fields_decode(&self->fields, &in) &&
                  (in.left == 0 || picture_decode(&self->shown, take_bytes(&in, in.left)));
    if (!self->taken)
        snapshot_clear(self);
}

void snapshot_clear(snapshot *self)
{
    fields_clear(&self->fields);
    picture_clear(&self->shown);
    *self = (snapshot){0};
}
