/* Demangles with the C++ library, which is loaded only for a game that has C++ in it. */
#include "runner/backtrace/function_name.h"

#include "common/text.h"

#include <dlfcn.h>
#include <stdlib.h>

bool symbol_is_mangled(const char *symbol)
{
    return text_starts_with(symbol, "_Z");
}

/* A string to be freed, or NULL. */
static char *demangle(const char *symbol)
{
    void *library = dlopen("libstdc++.so.6", RTLD_LAZY);
    void *found = library ? dlsym(library, "__cxa_demangle") : NULL;
    char *(*convert)(const char *symbol, char *out, size_t *size, int *status);
    memcpy(&convert, &found, sizeof convert);
    int status;
    return convert ? convert(symbol, NULL, NULL, &status) : NULL;
}

/* They can fill a screen, and the line tells overloads apart. */
static void cut_parameters(char *name)
{
    char *at = strrchr(name, ')');
    for (int depth = 0; at && at > name; at--) {
        depth += (*at == ')') - (*at == '(');
        if (depth == 0) {
            *at = '\0';
            return;
        }
    }
}

void function_name(char out[FRAME_FUNCTION_SIZE], const char *symbol)
{
    char *bare = strndup(symbol, strcspn(symbol, ".@"));
    char *demangled = bare && symbol_is_mangled(bare) ? demangle(bare) : NULL;
    if (demangled)
        cut_parameters(demangled);
    const char *plain = bare && *bare ? bare : symbol;
    text_copy(out, FRAME_FUNCTION_SIZE, demangled ? demangled : plain);
    free(demangled);
    free(bare);
}
