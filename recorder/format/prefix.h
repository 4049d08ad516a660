/* Copies the first iterations of a recording, for a file that goes on from there. */
#ifndef RECORDER_FORMAT_PREFIX_H
#define RECORDER_FORMAT_PREFIX_H

#include "recorder/format/mover.h"

/* Appends all records before the cut, but for the header and the embedded files. The cut must not
 * be at 0. False where the recording is damaged before it; a failure to write shows in the writer.
 */
bool prefix_copy(const medium *from, const cut_point *cut, writer *out, rp_error *error);

#endif
