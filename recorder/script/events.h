/* Events as the words of a script, such as "mouse move 120 88". */
#ifndef RECORDER_SCRIPT_EVENTS_H
#define RECORDER_SCRIPT_EVENTS_H

#include "common/lines.h"

/* Where the last mouse move has left the pointer. A script starts at 0, 0. */
typedef struct pointer_place {
    int32_t x, y;
} pointer_place;

/* Takes the rest of the line as a normalized event. A line's string may be too long for one event,
 * so it goes to `text` instead. */
bool event_read(line_reader *in, pointer_place *pointer, rp_event *event, const char **text);

/* Appends the words of a normalized event. */
void event_write(const rp_event *event, pointer_place *pointer, buffer *out);

#endif
