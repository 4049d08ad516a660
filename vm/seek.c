/* Restores a keyframe, and keeps the verdict honest about what it skipped. */
#include "vm/seek.h"

bool seek_from_keyframe(seek_state *self, session *running, game_loop *loop, uint64_t iteration)
{
    if (self->keyframes_unfit)
        return true;
    if (!session_restore_keyframe(running, iteration)) {
        self->keyframes_unfit = true;
        return false;
    }

    /* The iterations before the target stay undrawn, where the engine allows that. */
    const uint64_t restored = session_status_of(running).position;
    const bool skips_screen = loop->engine->draws_from_state_alone;
    if (skips_screen)
        loop->undrawn_until = iteration;
    self->audio_unchecked = restored > 0 && loop->engine->restores_audio_inexactly;
    session_skip_checks(running, (skipped_checks){skips_screen ? iteration : restored, skips_screen,
                                                  self->audio_unchecked});
    return true;
}

void seek_end(const seek_state *self, verdict *judged)
{
    if (self->audio_unchecked)
        verdict_note(judged, RESULT_MATCH, "audio is unchecked after a restored keyframe");
}
