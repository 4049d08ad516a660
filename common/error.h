/* The one error type: a status, and a message for the user. */
#ifndef COMMON_ERROR_H
#define COMMON_ERROR_H

#include <reprise/system.h>

/* All of these return false, so that a caller can `return error_set(...)`. */
bool error_set(rp_error *error, rp_status status, const char *format, ...) RP_PRINTF(3);

/* Puts the text in front of the message, to say where the error happened. */
bool error_prefix(rp_error *error, const char *format, ...) RP_PRINTF(2);

/* "PATH: cannot ACTION: REASON", where `cause` is an error number such as ENOSPC. */
bool error_from_errno(rp_error *error, const char *path, const char *action, int cause);

bool error_no_memory(rp_error *error);

#endif
