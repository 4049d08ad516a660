/* Lists the observers that a parent can ask for. */
#include "observers/frame_stream.h"
#include "observers/keyframe_match.h"
#include "observers/rand_seed.h"
#include "observers/seen_states.h"
#include "observers/snapshot.h"

const observer *const observer_table[MAX_OBSERVERS] = {
    &frame_stream_observer, &keyframe_match_observer, &rand_seed_observer,
    &seen_states_observer,  &snapshot_observer,
};
