/* Chooses the keyframes that a seek may use, and keeps the verdict honest about what it skipped. */
#include "vm/seek.h"

#include "recorder/seek/seek_point.h"

/* Past a divergence, the recording's keyframes hold a game that today's engine does not play. */
static seek_limits limits_for(const journey *self, uint64_t iteration)
{
    const divergence *first = &self->failure.first;
    seek_limits limits = {self->keyframes_unfit ? 0 : iteration, iteration};
    if (first->channels && first->iteration < limits.recorded)
        limits.recorded = first->iteration;
    return limits;
}

void journey_hurry(journey *self, session *running, game_loop *loop, uint64_t iteration)
{
    uint64_t start = running->verdict.iterations; /* of what is checked on every channel */
    if (loop->engine->draws_from_state_alone && !self->keyframes_unfit) {
        running->playback->checker.suspended = CHANNEL_BIT(CHANNEL_SCREEN);
        loop->undrawn_until = start = iteration;
    }
    if (start < self->checked_from || start > self->checked_until)
        self->checked_from = self->checked_until = start;
    running->verdict.checked_from = self->checked_from;
}

bool journey_skip(journey *self, session *running, game_loop *loop, uint64_t iteration)
{
    if (!seek_keyframe(running, limits_for(self, iteration))) {
        keyframe_cache_clear(&self->cache);
        self->cache.unrestorable = self->keyframes_unfit;
        self->keyframes_unfit = true;
        return false;
    }

    journey_hurry(self, running, loop, iteration);
    if (running->verdict.iterations > 0 && loop->engine->restores_audio_inexactly) {
        running->playback->checker.channels &= ~CHANNEL_BIT(CHANNEL_AUDIO);
        self->audio_unchecked = true;
    }
    return true;
}

bool journey_leads_to(const journey *self, const session *running, uint64_t iteration)
{
    const uint64_t position = running->verdict.iterations;
    return !running->finished && position <= iteration &&
           seek_nearest(running, limits_for(self, iteration)) <= position;
}

/* A session that has run into the same divergence may have found its fields since. */
static bool tells_more(const verdict *judged, const verdict *known)
{
    if (!judged->first.channels || !known->first.channels)
        return judged->first.channels != 0;
    return judged->first.iteration < known->first.iteration ||
           (judged->first.iteration == known->first.iteration && judged->first.has_fields &&
            !known->first.has_fields);
}

const verdict *journey_follow(journey *self, const session *running)
{
    const verdict *judged = &running->verdict;
    if (judged->iterations > self->checked_until)
        self->checked_until = judged->iterations;
    if (verdict_status(judged) != RP_OK &&
        (!self->has_failed || tells_more(judged, &self->failure))) {
        self->failure = *judged;
        self->has_failed = true;
    }
    return self->has_failed ? &self->failure : NULL;
}

void journey_end(journey *self, verdict *judged)
{
    if (self->has_failed &&
        (verdict_status(judged) == RP_OK || tells_more(&self->failure, judged))) {
        self->failure.iterations = judged->iterations;
        *judged = self->failure;
    }
    if (self->audio_unchecked)
        verdict_note(judged, RESULT_MATCH, "audio is unchecked after a restored keyframe");
    keyframe_cache_clear(&self->cache);
}
