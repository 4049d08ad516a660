/* Answers a child's question about its watched variables. */
#ifndef RUNNER_WATCH_ANSWER_H
#define RUNNER_WATCH_ANSWER_H

#include "recorder/session/link.h"

/* Takes the payload of a LINK_WATCH_QUESTION, and puts the layout into the link's shared memory,
 * which has that descriptor. A failure is told to the child. */
void watch_answer(rp_bytes payload, link_progress *progress, int descriptor);

#endif
