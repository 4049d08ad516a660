/* Lists the observers that a parent can ask for. */
#include "observers/observers.h"

const observer *const observer_table[MAX_OBSERVERS] = {
    &frame_stream_observer, &keyframe_match_observer, &rand_seed_observer,
    &seen_states_observer,  &snapshot_observer,       &differing_area_observer,
    &line_hashes_observer,  &debugger_stop_observer,  &time_reached_observer,
    &remote_observer,
};
