/* The types of the messages that observers send. Programs of earlier releases send them too, so a
 * new one goes at the end. */
#ifndef OBSERVERS_MESSAGES_H
#define OBSERVERS_MESSAGES_H

#include "recorder/session/link.h"

enum {
    MESSAGE_SNAPSHOT = LINK_FIRST_OBSERVER_MESSAGE,
    MESSAGE_STREAM_FRAME,
    MESSAGE_STREAM_SOUND,
    MESSAGE_SEEN_STATES,
    MESSAGE_KEYFRAME_MATCH
};

#endif
