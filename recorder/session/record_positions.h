/* Follows where a recording has records of one type, so that a new one can have them there too. */
#ifndef RECORDER_SESSION_RECORD_POSITIONS_H
#define RECORDER_SESSION_RECORD_POSITIONS_H

#include "recorder/format/reader.h"

/* A zeroed one is ready. */
typedef struct cue {
    reader *in;
    bool failed;   /* memory ran out */
    uint64_t next; /* the position of the next record */
} cue;

/* Whether a record has come up since the last call. Positions must ascend. */
bool cue_is_due(cue *self, const medium *from, record_type type, uint64_t position);
void cue_clear(cue *self);

#endif
