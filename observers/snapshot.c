/* The message is a table of fields, and then the payload of a screenshot or nothing. A further
 * one has its iteration in front. */
#include "observers/snapshot.h"

#include "common/text.h"

static bool is_further_argument(const observation *seen, uint64_t iteration)
{
    for (size_t i = 0; i < seen->further_arguments->count; i++) {
        uint64_t wanted;
        if (text_to_u64(seen->further_arguments->items[i], &wanted) && wanted == iteration)
            return true;
    }
    return false;
}

/* An iteration may present no new picture, so the state is the last one. */
static void end_iteration(const observation *seen, const rp_frame *frame)
{
    buffer *last_picture = seen->state;
    if (frame) {
        buffer_rewind(last_picture);
        picture_encode(frame, last_picture);
    }
    const uint64_t iteration = seen->system->iteration;
    const bool is_further = iteration != seen->argument;
    if (is_further && !is_further_argument(seen, iteration))
        return;
    buffer payload = {0};
    if (is_further)
        put_u64(&payload, iteration);
    fields_encode(&seen->sampled->state.table, &payload);
    put_bytes(&payload, last_picture->data, last_picture->size);
    link_send(seen->link, is_further ? MESSAGE_FURTHER_SNAPSHOT : MESSAGE_SNAPSHOT, &payload);
    buffer_clear(&payload);
}

static void clear(void *last_picture)
{
    buffer_clear(last_picture);
}

const observer snapshot_observer = {"snapshot-at", sizeof(buffer), .needs_frames = true,
                                    .end_iteration = end_iteration, .clear = clear};

bool snapshot_unwrap(uint8_t type, rp_bytes *payload, uint64_t *iteration)
{
    if (type != MESSAGE_FURTHER_SNAPSHOT)
        return type == MESSAGE_SNAPSHOT;
    cursor in = cursor_over(*payload);
    *iteration = take_u64(&in);
    *payload = take_bytes(&in, in.left);
    return !in.failed;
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
