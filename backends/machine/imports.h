/* Changes which functions one loaded library calls, and leaves the rest of the process alone. */
#ifndef BACKENDS_MACHINE_IMPORTS_H
#define BACKENDS_MACHINE_IMPORTS_H

#include <stdbool.h>

typedef void any_function(void);

typedef struct import_substitute {
    const char *symbol;
    any_function *function;
} import_substitute;

/* `handle` is from dlopen() with RTLD_NOW; the substitutes go up to one whose symbol is NULL.
 * Returns false where the library's tables cannot be written. */
bool imports_replace(void *handle, const import_substitute *substitutes);

#endif
