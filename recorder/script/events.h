/* Events as the words of a script, such as "mouse move 120 88". */
#ifndef RECORDER_SCRIPT_EVENTS_H
#define RECORDER_SCRIPT_EVENTS_H

#include "common/lines.h"
#include "recorder/format/fractions.h"

/* Takes the rest of the line as a normalized event. A line's string may be too long for one event,
 * so it goes to `text` instead. `pointer` is where the last mouse move has left the pointer, which
 * a script starts at 0, 0. */
bool event_read(line_reader *in, exact_point *pointer, exact_event *event, const char **text);

/* Appends the words of a normalized event. */
void event_write(const exact_event *event, exact_point *pointer, buffer *out);

#endif
