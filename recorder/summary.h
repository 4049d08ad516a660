/* What a recording holds, and whether it is whole. */
#ifndef RECORDER_SUMMARY_H
#define RECORDER_SUMMARY_H

#include "recorder/format/notes.h"
#include "recorder/recording.h"

enum { MAX_LISTED_MARKS = 1000 };

typedef struct listed_mark {
    uint64_t iteration;
    char *name;
} listed_mark;

typedef struct listed_file {
    file_kind kind;
    char *name;
    uint64_t size;   /* of game data too, which is not embedded itself */
    uint64_t offset; /* of its record */
} listed_file;

/* Of a damaged recording it describes what can be saved. */
typedef struct summary {
    bool complete;
    rp_error damage;       /* the first, where it is not complete */
    uint32_t lost_streams; /* those that damage has taken records from, a bit each */

    uint64_t iterations;  /* a fault's unfinished one included */
    uint64_t duration_us; /* 0 where it has never run */
    bool has_end;
    end_kind end;

    uint64_t checked_iterations;
    uint64_t events;
    bool has_text; /* typed text, which may be private */
    uint64_t expectations;
    uint64_t keyframes;
    uint64_t screenshots;
    uint64_t mark_count;
    LIST(listed_mark) marks; /* the first MAX_LISTED_MARKS */
    LIST(listed_file) files;
} summary;

/* Reads all of the recording. Damage is no failure; a file that is too new or unreadable is. Clear
 * the summary in either case. */
bool summary_read(summary *found, const recording *from, rp_error *error);

/* The same, but damage fails too. */
bool summary_read_whole(summary *found, const recording *from, rp_error *error);

/* For listings. Of a large file with a sound end it reads only that, and so fills in only
 * `complete`, the length and the end, and does not see damage in the middle. */
bool summary_read_quickly(summary *found, const recording *from, rp_error *error);

void summary_clear(summary *found);

#endif
