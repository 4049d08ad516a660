/* Exports each function of the table under SDL's own name, so that the game's calls come here. A
 * row whose type is not SDL's does not compile. */
#include "backends/preload/dispatch.h"
#include "backends/sdl2/library.h"
#include "common/rules.h"

#include <SDL.h>

#define RULE_OF(condition)                                                                         \
    (__builtin_strcmp(#condition, "IN_TURNS") == 0                       ? RULE_TURNS              \
     : __builtin_strncmp(#condition, "PINNED", sizeof "PINNED" - 1) == 0 ? RULE_PINNED_ANSWERS     \
                                                                         : 0)

/* NOLINTBEGIN(bugprone-macro-parentheses): types and lists of parameters take none */

#define RP_SDL_FUNCTION(type, function, parameters, arguments, condition)                          \
    EXPORTED __typeof__(function) wrapped_##function __asm__(#function);                           \
    type wrapped_##function parameters                                                             \
    {                                                                                              \
        static route way = {#function, SDL_LIBRARY, .rule = RULE_OF(condition)};                   \
        type result = ((__typeof__(function) *)dispatch_enter(&way))arguments;                     \
        dispatch_leave();                                                                          \
        return result;                                                                             \
    }

#define RP_SDL_VOID(function, parameters, arguments, condition)                                    \
    EXPORTED __typeof__(function) wrapped_##function __asm__(#function);                           \
    void wrapped_##function parameters                                                             \
    {                                                                                              \
        static route way = {#function, SDL_LIBRARY, .rule = RULE_OF(condition)};                   \
        ((__typeof__(function) *)dispatch_enter(&way)) arguments;                                  \
        dispatch_leave();                                                                          \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

#include <reprise/sdl_functions.h>
