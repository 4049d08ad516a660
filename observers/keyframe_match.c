/* Makes a keyframe of the running game, and compares it with the recorded one. */
#include "observers/observers.h"

#include "recorder/checks/compare.h"
#include "recorder/format/search.h"
#include "recorder/seek/keyframe.h"

static bool matches(const observation *seen, rp_bytes recorded)
{
    keyframe_maker maker = {0};
    buffer now = {0};
    keyframe_encode(&maker, seen->system, seen->sampled, true, &now);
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
    const medium *from = &seen->replayed->medium;
    reader *in = reader_new(from);
    record keyframe;
    rp_bytes payload;
    rp_error error;
    if (in && search_record(in, from, RECORD_KEYFRAME, seen->argument, &keyframe) &&
        keyframe.iteration == seen->argument && reader_payload(in, &keyframe, &payload, &error) &&
        matches(seen, payload))
        link_send(seen->link, MESSAGE_KEYFRAME_MATCH, &(buffer){0});
    reader_free(in);
}

const observer keyframe_match_observer = {"keyframe-to-meet", .end_iteration = end_iteration};
