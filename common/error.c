/* Builds error messages. */
#include "common/error.h"

#include "common/text.h"

#include <string.h>

bool error_set(rp_error *error, rp_status status, const char *format, ...)
{
    TEXT_FORMAT_REST(error->message, sizeof error->message, format);
    error->status = status;
    return false;
}

bool error_prefix(rp_error *error, const char *format, ...)
{
    const rp_error cause = *error;
    TEXT_FORMAT_REST(error->message, sizeof error->message, format);
    text_append(error->message, sizeof error->message, "%s", cause.message);
    return false;
}

bool error_from_errno(rp_error *error, const char *path, const char *action, int cause)
{
    return error_set(error, RP_BAD_FILE, "%s: cannot %s: %s", path, action, strerror(cause));
}

bool error_no_memory(rp_error *error)
{
    return error_set(error, RP_BAD_FILE, "out of memory");
}
