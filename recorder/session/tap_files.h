/* The part of a session's tap that takes saves and pins from the source, and gives them to the
 * sink. The context is the session. */
#ifndef RECORDER_SESSION_TAP_FILES_H
#define RECORDER_SESSION_TAP_FILES_H

#include "common/system.h"

bool tap_recall_file(void *context, file_kind kind, const char *name, buffer *out);
void tap_keep_file(void *context, file_kind kind, const char *name, rp_bytes bytes);

#endif
