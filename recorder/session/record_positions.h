/* Follows where a recording has records of one type, so that a new one can have them there too. */
#ifndef RECORDER_SESSION_RECORD_POSITIONS_H
#define RECORDER_SESSION_RECORD_POSITIONS_H

#include "recorder/format/reader.h"

/* A zeroed one is ready. */
typedef struct record_positions {
    reader *in;
    bool failed;   /* memory ran out */
    uint64_t next; /* the position of the next record */
} record_positions;

/* Whether a record has come up since the last call. Positions must ascend. */
bool record_positions_reached(record_positions *self, const medium *from, record_type type,
                              uint64_t position);
void record_positions_clear(record_positions *self);

#endif
