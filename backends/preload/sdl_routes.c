/* Defines a route and a function for each row, once for each SDL. A row whose type is not SDL's
 * does not compile. */
#include "backends/preload/sdl_routes.h"

#include "backends/sdl/names.h"
#include "common/rules.h"

#define RULE_OF(condition)                                                                         \
    (__builtin_strcmp(#condition, "IN_TURNS") == 0                       ? RULE_TURNS              \
     : __builtin_strncmp(#condition, "PINNED", sizeof "PINNED" - 1) == 0 ? RULE_PINNED_ANSWERS     \
                                                                         : 0)

/* NOLINTBEGIN(bugprone-macro-parentheses): types and lists of parameters take none */

#define RP_SDL_FUNCTION(type, function, parameters, arguments, condition)                          \
    static route way_of_##function = {#function, SDL_LIBRARY, .rule = RULE_OF(condition)};         \
    static __typeof__(function) routed_##function;                                                 \
    static type routed_##function parameters                                                       \
    {                                                                                              \
        type result = ((__typeof__(function) *)dispatch_enter(&way_of_##function))arguments;       \
        dispatch_leave();                                                                          \
        return result;                                                                             \
    }

#define RP_SDL_VOID(function, parameters, arguments, condition)                                    \
    static route way_of_##function = {#function, SDL_LIBRARY, .rule = RULE_OF(condition)};         \
    static __typeof__(function) routed_##function;                                                 \
    static void routed_##function parameters                                                       \
    {                                                                                              \
        ((__typeof__(function) *)dispatch_enter(&way_of_##function)) arguments;                    \
        dispatch_leave();                                                                          \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

#include <reprise/sdl_functions.h>

#undef RP_SDL_FUNCTION
#undef RP_SDL_VOID

static const sdl_function functions[] = {
#define RP_SDL_VOID(name, ...) {&way_of_##name, (any_function *)routed_##name},
#define RP_SDL_FUNCTION(type, name, ...) RP_SDL_VOID(name, )
#include <reprise/sdl_functions.h>
};

static const import_replacement renamed[] = {
#undef RP_SDL_VOID
#define RP_SDL_VOID(name, ...) {"rp_" #name, (any_function *)routed_##name},
#include <reprise/sdl_functions.h>
    {0},
};

#ifdef REPRISE_SDL3
const sdl_routes sdl3_routes = {SDL_LIBRARY, functions, SDL_arraysize(functions), renamed};
#else
const sdl_routes sdl2_routes = {SDL_LIBRARY, functions, SDL_arraysize(functions), renamed};
#endif
