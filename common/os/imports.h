/* Makes loaded code call our functions in place of those that it imports. */
#ifndef COMMON_OS_IMPORTS_H
#define COMMON_OS_IMPORTS_H

#include <stdbool.h>

typedef void any_function(void);

typedef struct import_replacement {
    const char *symbol; /* NULL past the last */
    any_function *function;
} import_replacement;

/* Whether the library with that handle of dlopen() imports it. */
bool os_has_import(void *handle, const char *symbol);

/* In such a library. False where some could not be replaced. */
bool os_replace_imports(void *handle, const import_replacement *replacements);

/* Whether such a library calls the replacements already, as far as it imports them. */
bool os_has_replaced_imports(void *handle, const import_replacement *replacements);

/* Replaces them, as far as it can, in that library and all loaded after it. NULL is the program. */
void os_replace_imports_from(void *handle, const import_replacement *replacements);

/* Has a library take the imports whose names start with the prefix from the provider, where that
 * has them. Both are handles of dlopen(). */
void os_bind_imports(void *handle, const char *prefix, void *provider);

#endif
