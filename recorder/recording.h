/* An open recording or script. A script is compiled into memory, so from here on they are alike. */
#ifndef RECORDER_RECORDING_H
#define RECORDER_RECORDING_H

#include "recorder/format/header.h"
#include "recorder/format/reader.h"

typedef struct recording {
    medium medium;
    header header;
    bool is_script;
} recording;

/* Opens a file and reads its header. After a failure it need not be closed, but may be. */
bool recording_open(recording *opened, const char *path, rp_error *error);

/* The same, reading past damage that leaves the header whole. */
bool recording_open_damaged(recording *opened, const char *path, rp_error *error);

void recording_close(recording *opened);

/* Whether the name is that of a recording or a script. */
bool recording_has_ending(const char *path);

/* Whether an entry of a folder counts as one. A pipe, a socket or a device does not, since opening
 * it could wait for ever. */
bool recording_is_listed(const char *path);

/* False for a name under which a script would be taken for a damaged recording. */
bool recording_can_name_script(const char *path, rp_error *error);

#endif
