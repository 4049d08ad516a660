/* Finding a record without reading the whole file. */
#ifndef RECORDER_FORMAT_SEARCH_H
#define RECORDER_FORMAT_SEARCH_H

#include "recorder/format/notes.h"
#include "recorder/format/reader.h"

/* Reads the last record of a type whose position is at most `iteration`, and leaves the reader
 * behind it. False where there is none; the reader must then jump before it is used again. */
bool search_record(reader *in, const medium *from, record_type type, uint64_t iteration,
                   record *found);

/* Reads only the last pages. False unless they are those of a whole file. */
bool search_end(reader *in, const medium *from, uint64_t *iterations, ending *end);

#endif
