/* Chooses the keyframes that a seek may use, and keeps the verdict honest about what it skipped. */
#include "vm/seek.h"

/* Past a divergence, the recording's keyframes hold a game that this build does not play. */
static seek_limits limits_for(const seek_state *self, uint64_t iteration)
{
    const divergence *first = &self->failure.first;
    seek_limits limits = {self->keyframes_unfit ? 0 : iteration, iteration};
    if (first->channels && first->iteration < limits.recorded)
        limits.recorded = first->iteration;
    return limits;
}

/* Leaves the iterations before `iteration` undrawn, where the engine allows that. */
static void skip_to(seek_state *self, session *running, game_loop *loop, uint64_t iteration,
                    bool skips_audio)
{
    const bool skips_screen = loop->engine->draws_from_state_alone && !self->keyframes_unfit;
    const uint64_t start = skips_screen ? iteration : session_status_of(running).position;
    if (skips_screen)
        loop->undrawn_until = iteration;
    if (start < self->checked_from || start > self->checked_until)
        self->checked_from = self->checked_until = start;
    self->audio_unchecked |= skips_audio;
    session_skip_checks(running, (skipped_checks){self->checked_from, skips_screen, skips_audio});
}

bool seek_from_keyframe(seek_state *self, session *running, game_loop *loop, uint64_t iteration)
{
    if (!session_restore_keyframe(running, limits_for(self, iteration))) {
        keyframe_cache_clear(&self->cache);
        self->cache.unrestorable = self->keyframes_unfit;
        self->keyframes_unfit = true;
        return false;
    }
    const bool was_restored = session_status_of(running).position > 0;
    skip_to(self, running, loop, iteration, was_restored && loop->engine->restores_audio_inexactly);
    return true;
}

bool seek_by_running_on(seek_state *self, session *running, game_loop *loop, uint64_t iteration)
{
    const session_status status = session_status_of(running);
    if (status.phase == SESSION_ENDED || status.position > iteration)
        return false;
    const session_plan *plan = session_plan_of(status.system);
    seek_point nearest =
        seek_point_find(&plan->replayed->medium, plan->cache, limits_for(self, iteration));
    const bool is_quickest = nearest.iteration <= status.position;
    seek_point_clear(&nearest);
    if (is_quickest)
        skip_to(self, running, loop, iteration, false);
    return is_quickest;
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

const verdict *seek_follow(seek_state *self, const verdict *judged)
{
    if (judged->iterations > self->checked_until)
        self->checked_until = judged->iterations;
    if (verdict_status(judged) != RP_OK &&
        (!self->has_failed || tells_more(judged, &self->failure))) {
        self->failure = *judged;
        self->has_failed = true;
    }
    return self->has_failed ? &self->failure : NULL;
}

void seek_end(seek_state *self, verdict *judged)
{
    if (self->has_failed &&
        (verdict_status(judged) == RP_OK || tells_more(&self->failure, judged))) {
        self->failure.iterations = judged->iterations;
        self->failure.compared = judged->compared;
        *judged = self->failure;
    }
    if (self->audio_unchecked)
        verdict_note(judged, RESULT_MATCH, "audio is unchecked after a restored keyframe");
    keyframe_cache_clear(&self->cache);
}
