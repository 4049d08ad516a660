/* Makes loaded code call our functions in place of those that it imports. */
#ifndef COMMON_OS_IMPORTS_H
#define COMMON_OS_IMPORTS_H

#include <stdbool.h>

typedef void any_function(void);

typedef struct import_replacement {
    const char *symbol; /* NULL past the last */
    any_function *function;
} import_replacement;

/* In the library with that handle of dlopen() or, with NULL, in the program and all that it has
 * loaded so far. False where some could not be replaced. */
bool os_replace_imports(void *handle, const import_replacement *replacements);

#endif
