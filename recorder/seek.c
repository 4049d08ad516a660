/* Finds a keyframe, and restores the game, the system and the source to it. */
#include "recorder/seek.h"

#include "recorder/format/search.h"
#include "recorder/keyframe.h"

/* The last keyframe of a recording has no iteration after it, and so is no place to go on from. */
static bool find_keyframe(reader *in, const medium *from, uint64_t iteration, record *found,
                          rp_bytes *payload)
{
    rp_error error;
    if (!search_record(in, from, RECORD_INPUT, MAX_ITERATIONS, found))
        return false;
    if (iteration >= found->iteration)
        iteration = found->iteration - 1;
    return search_record(in, from, RECORD_KEYFRAME, iteration, found) &&
           reader_payload(in, found, payload, &error) && keyframe_is_restorable(*payload);
}

static bool restore(session *self, const record *keyframe, rp_bytes payload)
{
    rp_error error;
    if (!keyframe_restore(payload, &self->system, &self->sampler, &error))
        return false;
    source *from = &self->playback->source;
    source_jump(from, keyframe);
    if (from->exhausted)
        return false;

    self->system.iteration = keyframe->iteration;
    self->system.clock.spins = 0;
    self->verdict.iterations = keyframe->iteration;
    link_note_progress(self->plan.link, keyframe->iteration);
    session_update_speed(self);
    system_begin_iteration(&self->system);
    return true;
}

bool seek_keyframe(session *self, uint64_t iteration)
{
    const medium *from = &self->plan.replayed->medium;
    reader *in = reader_new(from);
    record keyframe;
    rp_bytes payload;
    const bool usable = !in || !find_keyframe(in, from, iteration, &keyframe, &payload) ||
                        restore(self, &keyframe, payload);
    reader_free(in);
    return usable;
}
