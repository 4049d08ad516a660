/* Lists the functions of libc that a library gets from us. */
#include "backends/machine/imports.h"

#include "backends/machine/libc.h"
#include "common/os/handlers.h"
#include "common/os/imports.h"

static const import_replacement replacements[] = {
    {"clock_gettime", (any_function *)replaced_clock_gettime},
    {"gettimeofday", (any_function *)replaced_gettimeofday},
    {"time", (any_function *)replaced_time},
    {"clock", (any_function *)replaced_clock},
    {"rand", (any_function *)replaced_rand},
    {"random", (any_function *)replaced_random},
    {"srand", (any_function *)replaced_srand},
    {"srandom", (any_function *)replaced_srandom},
    {"localtime", (any_function *)gmtime},
    {"localtime_r", (any_function *)gmtime_r},
    {"mktime", (any_function *)timegm},
    {0},
};

bool imports_replace(void *handle)
{
    os_intercept_handlers(handle);
    return os_replace_imports(handle, replacements);
}
