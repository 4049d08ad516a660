/* Searches a recording for the last keyframe that can be restored. */
#include "recorder/seek/seek_point.h"

#include "recorder/format/search.h"
#include "recorder/seek/keyframe.h"
#include "recorder/seek/keyframe_join.h"

/* Where a keyframe with a save is lost, all from there on refer to it, so the search goes on before
 * it. */
static bool find_restorable(seek_point *self, const medium *from, uint64_t limit)
{
    rp_error error;
    while (search_record(self->in, from, RECORD_KEYFRAME, limit, &self->block) &&
           reader_payload(self->in, &self->block, &self->payload, &error)) {
        if (!keyframe_refers_to_others(self->payload))
            return keyframe_is_restorable(self->payload);

        uint64_t lost_at;
        buffer_rewind(&self->joined);
        if (keyframe_join(from, self->block.iteration, self->payload, &self->joined, &lost_at)) {
            self->payload = buffer_bytes(&self->joined);
            return true;
        }
        if (lost_at == 0)
            break;
        limit = lost_at - 1;
    }
    return false;
}

/* The last keyframe of a recording has no iteration after it, and so is no place to go on from. */
static bool find_recorded(seek_point *self, const medium *from, uint64_t iteration)
{
    record last;
    return search_record(self->in, from, RECORD_INPUT, MAX_ITERATIONS, &last) &&
           find_restorable(self, from, iteration < last.iteration ? iteration : last.iteration - 1);
}

seek_point seek_point_find(const medium *from, uint64_t limit)
{
    seek_point found = {.in = reader_new(from)};
    if (found.in && find_recorded(&found, from, limit))
        found.iteration = found.block.iteration;
    return found;
}

void seek_point_clear(seek_point *self)
{
    reader_free(self->in);
    buffer_clear(&self->joined);
}

uint64_t seek_last_restorable(const medium *from, uint64_t limit)
{
    seek_point found = {.in = reader_new(from)};
    const bool exists = found.in && find_restorable(&found, from, limit);
    seek_point_clear(&found);
    return exists ? found.block.iteration : 0;
}
