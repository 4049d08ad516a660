/* The observers that a parent can ask for, each with one number as its argument, and the types of
 * their messages. Programs have those numbers built in, so a new type goes at the end. */
#ifndef OBSERVERS_OBSERVERS_H
#define OBSERVERS_OBSERVERS_H

#include "recorder/session/observer.h"

enum {
    MESSAGE_SNAPSHOT = LINK_FIRST_OBSERVER_MESSAGE,
    MESSAGE_STREAM_FRAME,
    MESSAGE_STREAM_SOUND,
    MESSAGE_SEEN_STATES,
    MESSAGE_KEYFRAME_MATCH,
    MESSAGE_STREAM_ASPECT_RATIO,
    MESSAGE_FURTHER_SNAPSHOT,
    MESSAGE_DIFFERING_AREA,
    MESSAGE_LINE_HASHES,
    MESSAGE_DEBUGGER_STOP,
    MESSAGE_TIME_REACHED,
    MESSAGE_REMOTE_PICTURE,
    MESSAGE_REMOTE_VIEW
};

/* Each of these has a header that says how to read its messages. */
extern const observer frame_stream_observer, seen_states_observer, snapshot_observer;
extern const observer differing_area_observer, line_hashes_observer, debugger_stop_observer;
extern const observer remote_observer;

/* Sends an empty message where the whole state is that of the keyframe at its argument. */
extern const observer keyframe_match_observer;

/* Sends the number of the first iteration that ends after the time of its argument, in 8 bytes. */
extern const observer time_reached_observer;

/* Seeds the C library with its argument, so that an audit finds direct calls to rand(). */
extern const observer rand_seed_observer;

#endif
