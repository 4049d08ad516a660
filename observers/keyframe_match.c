/* Makes a keyframe of the running game, and compares it with the recorded one. */
#include "observers/observers.h"

#include "recorder/checks/compare.h"
#include "recorder/seek/keyframe.h"
#include "recorder/seek/seek_point.h"

static bool matches(const observation *seen, rp_bytes recorded)
{
    keyframe_maker maker = {0};
    buffer now = {0};
    keyframe_encode(&maker, seen->system, seen->sampled, &now);
    const bool same = compare_keyframes(buffer_bytes(&now), recorded);
    keyframe_maker_clear(&maker);
    buffer_clear(&now);
    return same;
}

static void end_iteration(const observation *seen, const rp_frame *frame)
{
    (void)frame;
    if (!seen->replayed || seen->system->iteration + 1 != seen->argument)
        return;
    seek_point recorded = seek_point_find(&seen->replayed->medium, seen->argument);
    if (recorded.iteration == seen->argument && matches(seen, recorded.payload))
        link_send(seen->link, MESSAGE_KEYFRAME_MATCH, &(buffer){0});
    seek_point_clear(&recorded);
}

const observer keyframe_match_observer = {"keyframe-to-meet", .end_iteration = end_iteration};
