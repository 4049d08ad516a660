/* Exports the intercepted functions of OpenAL under their own names, as exports.c does for SDL. */
#include "backends/openal/openal.h"

#include "backends/preload/dispatch.h"
#include "common/rules.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): types and lists of parameters take none */

#define OPENAL_FUNCTION(type, function, parameters, arguments)                                     \
    EXPORTED type function parameters;                                                             \
    type function parameters                                                                       \
    {                                                                                              \
        static route way = {#function, OPENAL_LIBRARY, .rule = RULE_MIXED_SOUND};                  \
        type result = ((__typeof__(function) *)dispatch_enter(&way))arguments;                     \
        dispatch_leave();                                                                          \
        return result;                                                                             \
    }

#define OPENAL_VOID(function, parameters, arguments)                                               \
    EXPORTED void function parameters;                                                             \
    void function parameters                                                                       \
    {                                                                                              \
        static route way = {#function, OPENAL_LIBRARY, .rule = RULE_MIXED_SOUND};                  \
        ((__typeof__(function) *)dispatch_enter(&way)) arguments;                                  \
        dispatch_leave();                                                                          \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

#include "backends/openal/functions.h"
