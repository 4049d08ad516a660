/* The message is a table of fields, and then the payload of a screenshot or nothing. */
#include "observers/snapshot.h"

void snapshot_keep_picture(buffer *kept, const rp_frame *frame)
{
    buffer_rewind(kept);
    picture_encode(frame, kept);
}

void snapshot_send(const parent_link *link, const field_table *fields, const buffer *kept)
{
    buffer payload = {0};
    fields_encode(fields, &payload);
    put_bytes(&payload, kept->data, kept->size);
    link_send(link, LINK_SNAPSHOT, &payload);
    buffer_clear(&payload);
}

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
