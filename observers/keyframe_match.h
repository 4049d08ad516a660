/* Compares the whole state with the recording's keyframe at the position that is its argument, and
 * sends an empty MESSAGE_KEYFRAME_MATCH where they are the same. */
#ifndef OBSERVERS_KEYFRAME_MATCH_H
#define OBSERVERS_KEYFRAME_MATCH_H

#include "observers/messages.h"
#include "recorder/session/observer.h"

extern const observer keyframe_match_observer;

#endif
