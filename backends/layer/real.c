/* Defines what real.h declares: each function calls the one that the shared SDL has by its name. */
#include "backends/machine/libc.h"

#include "backends/sdl/names.h"

extern any_function *rp_preload_find_in_sdl(const char *library, const char *name)
    __attribute__((weak));

/* It may have the shared one loaded too, for the layer's sake. The function is none of the table.
 */
static bool program_has_own_sdl(void)
{
    return find_in_loaded(SDL_LIBRARY, "SDL_GetPlatform") != (any_function *)SDL_GetPlatform;
}

/* A program that has SDL linked into it has no imports that could lead elsewhere. An SDL that is
 * older than the layer lacks some functions, which its game then does not call. */
static any_function *find_in_sdl(const char *name, any_function *linked)
{
    any_function *shared =
        rp_preload_find_in_sdl ? rp_preload_find_in_sdl(SDL_LIBRARY, name) : NULL;
    if (!shared && !program_has_own_sdl())
        shared = find_in_loaded(SDL_LIBRARY, name);
    return shared ? shared : linked;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): types and lists of parameters take none */

#define DEFINE(type, name, parameters, call)                                                       \
    extern __typeof__(name) linked_##name __asm__(#name) __attribute__((weak));                    \
    __typeof__(name) real_##name;                                                                  \
    type real_##name parameters                                                                    \
    {                                                                                              \
        static any_function *_Atomic found;                                                        \
        if (!found)                                                                                \
            found = find_in_sdl(#name, (any_function *)linked_##name);                             \
        call;                                                                                      \
    }

#define RP_SDL_FUNCTION(type, name, parameters, arguments, condition)                              \
    DEFINE(type, name, parameters, return ((__typeof__(name) *)found)arguments)
#define RP_SDL_VOID(name, parameters, arguments, condition)                                        \
    DEFINE(void, name, parameters, ((__typeof__(name) *)found)arguments)

/* NOLINTEND(bugprone-macro-parentheses) */

#include <reprise/sdl_functions.h>
