/* The time that starts a timed line: "40", "+1", "door+2" or "43@30ms". */
#ifndef RECORDER_SCRIPT_TIMING_H
#define RECORDER_SCRIPT_TIMING_H

#include "common/lines.h"

enum { MAX_LABELS = 100000 };

typedef enum time_form { TIME_NONE, TIME_NUMBER, TIME_STEP, TIME_LABEL } time_form;

/* A zeroed one stands before the first timed line. */
typedef struct script_time {
    uint64_t iteration;
    uint32_t offset_us;
    time_form form;
    uint64_t number;       /* as it was written; 0 for a label alone */
    struct json_t *labels; /* the iteration of each mark, by its name in small letters */
} script_time;

/* Takes the first word of a line, and moves on to that time. */
bool script_time_read(script_time *time, line_reader *in);

/* Makes a mark's name a label for the current iteration. */
bool script_time_mark(script_time *time, line_reader *in, const char *name);

void script_time_clear(script_time *time);

/* Takes a word such as "5ms". */
bool lag_read(line_reader *in, uint32_t *lag_ms);

/* Takes a word such as "-50ms"; and appends one after its keyword. */
bool postponement_read(line_reader *in, int64_t *duration_us);
void postponement_write(int64_t duration_us, buffer *out);

/* Appends a time, and the spaces up to the next column. */
void script_time_write(uint64_t iteration, uint32_t offset_us, buffer *out);

#endif
