/* Builds error messages. */
#include "common/error.h"

#include "common/text.h"

#include <string.h>

bool error_set(rp_error *error, rp_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->status = status;
    return false;
}

bool error_prefix(rp_error *error, const char *format, ...)
{
    const rp_error cause = *error;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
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
