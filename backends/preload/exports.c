/* Exports each function of the table under SDL's own name, so that the game's calls come here. They
 * are weak, since sdl1.c defines a few of them with other types. */
#include "backends/machine/libc.h"
#include "backends/preload/sdl1.h"

#include <SDL.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): types and lists of parameters take none */

#define EXPORT(type, function, parameters, call)                                                   \
    EXPORTED __attribute__((weak)) __typeof__(function) exported_##function __asm__(#function);    \
    type exported_##function parameters                                                            \
    {                                                                                              \
        static any_function *_Atomic target;                                                       \
        if (!target)                                                                               \
            target = sdl1_or_sdl2(#function);                                                      \
        call;                                                                                      \
    }

#define RP_SDL_FUNCTION(type, function, parameters, arguments, condition)                          \
    EXPORT(type, function, parameters, return ((__typeof__(function) *)target)arguments)
#define RP_SDL_VOID(function, parameters, arguments, condition)                                    \
    EXPORT(void, function, parameters, ((__typeof__(function) *)target)arguments)

/* NOLINTEND(bugprone-macro-parentheses) */

#include <reprise/sdl_functions.h>
