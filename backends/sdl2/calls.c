/* Defines the rp_SDL_ function of each row of the table. It calls the row's body where the row's
 * condition holds, and SDL otherwise. An older recording's rules may put another body first. */
#include "backends/sdl2/calls.h"

#include "backends/sdl2/pads.h"
#include "backends/sdl2/texture.h"
#include "backends/sdl2/window.h"

#define ALWAYS true                   /* also in a plain run */
#define IN_RUN layer.run.is_active    /* on any thread */
#define ON_GAME_THREAD layer_system() /* on another, the user is warned */
#define ON_GAME_THREAD_QUIETLY layer_system_quietly()
#define KNOWN_WINDOW(window) window_of(window) /* on any thread, and after the run */
#define OUR_WINDOW(window) (layer_system() && window_of(window))
#define OUR_RENDERER(renderer) renderer_of(renderer)
#define OUR_TEXTURE(texture) texture_of(texture)
#define OUR_PAD(handle) (pad_number(handle) >= 0)
#define OUR_AUDIO(device) ((device) != 0 && layer.audio.id == (device))

/* NOLINTBEGIN(bugprone-macro-parentheses): types and lists of parameters take none */

#define RP_SDL_FUNCTION(type, name, parameters, arguments, condition)                              \
    type rp_##name parameters                                                                      \
    {                                                                                              \
        if (layer.older && layer.older->calls.name)                                                \
            return layer.older->calls.name arguments;                                              \
        if (condition)                                                                             \
            return our_##name arguments;                                                           \
        return name arguments;                                                                     \
    }

#define RP_SDL_VOID(name, parameters, arguments, condition)                                        \
    void rp_##name parameters                                                                      \
    {                                                                                              \
        if (layer.older && layer.older->calls.name)                                                \
            layer.older->calls.name arguments;                                                     \
        else                                                                                       \
            (condition) ? our_##name arguments : name arguments;                                   \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

#include <reprise/sdl_functions.h>

#undef RP_SDL_FUNCTION
#undef RP_SDL_VOID

const import_replacement sdl_replacements[] = {
#define RP_SDL_VOID(name, ...) {#name, (any_function *)rp_##name},
#define RP_SDL_FUNCTION(type, name, ...) RP_SDL_VOID(name, )
#include <reprise/sdl_functions.h>
    {0},
};
