/* The lines of a script that come before the timed ones: its header and its embedded files. */
#ifndef RECORDER_SCRIPT_PREAMBLE_H
#define RECORDER_SCRIPT_PREAMBLE_H

#include "common/lines.h"
#include "recorder/format/header.h"
#include "recorder/format/notes.h"

typedef struct preamble {
    header header;
    file_set files;
    uint32_t seen;      /* a bit for each kind of line */
    size_t header_size; /* of the lines that went into the header */
} preamble;

/* Reads from the first line on, and leaves the reader on the first timed line, or with nothing left
 * of its line where there is none. Clear the preamble even after a failure. */
bool preamble_read(preamble *read, line_reader *in);
void preamble_clear(preamble *read);

/* The keyword of the preamble that comes next in the line, or NULL. */
const char *preamble_keyword(const line_reader *in);

/* Append whole lines; none for what is as a script has it by default. */
void preamble_write_header(const header *head, buffer *out);
void preamble_write_line(const header *head, const char *keyword, buffer *out);

#endif
