/* Defines the rp_SDL_ function of each row of the table. It calls the row's body where the row's
 * condition holds, and SDL otherwise. */
#include "backends/sdl2/pads.h"
#include "backends/sdl2/window.h"

#define ALWAYS true                   /* also in a plain run */
#define IN_RUN layer.run.is_active    /* on any thread */
#define ON_GAME_THREAD layer_system() /* on another, the user is warned */
#define ON_GAME_THREAD_QUIETLY layer_system_quietly()
#define OUR_WINDOW(window) (layer_system() && window_is_first(window))
#define OUR_PAD(handle) (pad_number(handle) >= 0)
#define OUR_AUDIO(device) ((device) != 0 && layer.audio.id == (device))

/* NOLINTBEGIN(bugprone-macro-parentheses): types and lists of parameters take none */

#define RP_SDL_FUNCTION(type, name, parameters, arguments, condition)                              \
    type rp_##name parameters                                                                      \
    {                                                                                              \
        if (condition)                                                                             \
            return our_##name arguments;                                                           \
        return name arguments;                                                                     \
    }

#define RP_SDL_VOID(name, parameters, arguments, condition)                                        \
    void rp_##name parameters                                                                      \
    {                                                                                              \
        (condition) ? our_##name arguments : name arguments;                                       \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

#include <reprise/sdl_functions.h>
