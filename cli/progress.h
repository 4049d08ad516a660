/* A line that says how a long command is going: in place on a terminal, and elsewhere as a new line
 * now and then. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "common/text.h"

typedef struct progress_line {
    FILE *stream;
    size_t columns; /* 0 where it is no terminal */
    uint64_t shown_at_us;
    bool is_shown; /* in place */
} progress_line;

progress_line progress_on(FILE *stream);

/* Does nothing until a new line is due. */
bool progress_is_due(const progress_line *self);
void progress_show(progress_line *self, const char *format, ...) RP_PRINTF(2);

void progress_hide(progress_line *self);

#endif
