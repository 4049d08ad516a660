/* Finds a keyframe, and restores the game, the system and the source to it. */
#include "recorder/seek/seek_point.h"

#include "common/iteration.h"
#include "recorder/format/search.h"

typedef struct candidates {
    reader *in;      /* owns the payload */
    record recorded; /* its iteration is 0 where there is none */
    rp_bytes payload;
    const cached_keyframe *cached; /* only where it is the nearer one */
} candidates;

/* The last keyframe of a recording has no iteration after it, and so is no place to go on from. */
static bool find_recorded(candidates *found, const medium *from, uint64_t iteration)
{
    record *keyframe = &found->recorded;
    rp_error error;
    if (!search_record(found->in, from, RECORD_INPUT, MAX_ITERATIONS, keyframe))
        return false;
    if (iteration >= keyframe->iteration)
        iteration = keyframe->iteration - 1;
    return search_record(found->in, from, RECORD_KEYFRAME, iteration, keyframe) &&
           reader_payload(found->in, keyframe, &found->payload, &error) &&
           keyframe_is_restorable(found->payload);
}

static candidates find_candidates(const session *self, seek_limits limits)
{
    const medium *from = &self->plan.replayed->medium;
    candidates found = {.in = reader_new(from)};
    if (!found.in || !find_recorded(&found, from, limits.recorded))
        found.recorded.iteration = 0;
    const cached_keyframe *cached =
        self->plan.cache ? keyframe_cache_find(self->plan.cache, limits.cached) : NULL;
    if (found.in && cached && cached->iteration > found.recorded.iteration)
        found.cached = cached;
    return found;
}

uint64_t seek_nearest(const session *self, seek_limits limits)
{
    const candidates found = find_candidates(self, limits);
    reader_free(found.in);
    return found.cached ? found.cached->iteration : found.recorded.iteration;
}

/* The source must be in the block that holds the iteration. */
static bool restore(session *self, uint64_t iteration, rp_bytes payload)
{
    source *from = &self->playback->source;
    rp_error error;
    if (from->exhausted || !keyframe_restore(payload, &self->system, &self->sampler, &error))
        return false;
    source_begin_iteration(from, iteration - 1);

    self->system.iteration = iteration;
    self->system.clock.spins = 0;
    self->verdict.iterations = iteration;
    link_note_progress(self->plan.link, iteration);
    session_update_speed(self);
    system_begin_iteration(&self->system);
    return true;
}

static bool restore_recorded(session *self, const candidates *found)
{
    source_jump(&self->playback->source, &found->recorded);
    return restore(self, found->recorded.iteration, found->payload);
}

static bool restore_cached(session *self, const candidates *found)
{
    const cached_keyframe *cached = found->cached;
    record before; /* where there is none, the source is in the right block already */
    if (search_record(found->in, &self->plan.replayed->medium, RECORD_INPUT, cached->iteration,
                      &before))
        source_jump(&self->playback->source,
                    &(record){.iteration = before.iteration, .offset = before.offset + 1});

    checker *checking = &self->playback->checker;
    checker_set_fields(checking, buffer_bytes(&cached->checked_fields));
    memcpy(checking->digests, cached->digests, sizeof checking->digests);
    checking->differed = cached->differed;
    return restore(self, cached->iteration, buffer_bytes(&cached->payload));
}

bool seek_keyframe(session *self, seek_limits limits)
{
    const candidates found = find_candidates(self, limits);
    const bool usable = found.cached
                            ? restore_cached(self, &found)
                            : found.recorded.iteration == 0 || restore_recorded(self, &found);
    reader_free(found.in);
    return usable;
}
