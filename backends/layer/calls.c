/* Defines the rp_SDL_ function of each row of the table. It calls the row's body where the row's
 * condition holds, and SDL otherwise. An older recording's rules may put another body first. */
#include "backends/layer/audio.h"
#include "backends/layer/pads.h"
#include "backends/layer/texture.h"
#include "backends/layer/window.h"

#ifdef REPRISE_SDL3
#include "backends/sdl3/async_io.h"
#include "backends/sdl3/audio_streams.h"
#endif

/* A game may draw as much as it likes in one turn, but may wait in a loop of any other calls. */
#define COUNTED(condition) (layer_count_call(), (condition))

#define ALWAYS COUNTED(true)                   /* also in a plain run */
#define IN_RUN COUNTED(layer.run.is_active)    /* on any thread */
#define IN_TURNS layer_count_call()            /* on a thread that takes turns */
#define ON_GAME_THREAD COUNTED(layer_system()) /* on one that runs free, the user is warned */
#define ON_GAME_THREAD_QUIETLY COUNTED(layer_system_quietly())
#define WITH_VIDEO COUNTED(layer_system() && SDL_GetCurrentVideoDriver())
#define KNOWN_WINDOW(window) COUNTED(window_of(window)) /* on any thread, and after the run */
#define OUR_WINDOW(window) COUNTED(layer_system() && window_of(window))
#define OUR_RENDERER(renderer) renderer_of(renderer)
#define OUR_TEXTURE(texture) texture_of(texture)
#define OUR_PAD(handle) COUNTED(pad_of(handle))
#define OUR_AUDIO(device) COUNTED(audio_device_of(device))
#define OUR_STREAM(stream) COUNTED(audio_device_with(stream))
#define OUR_HANDLE(handle) COUNTED(async_io_owns(handle))

/* For a call that a recording without the rule has left to SDL. */
#define PINNED(condition) (layer.run.pins_answers && (condition))

/* NOLINTBEGIN(bugprone-macro-parentheses): types and lists of parameters take none */

#define BODY(name) (layer.older.bodies.name ? layer.older.bodies.name : our_##name)
#define CHOOSE(name, arguments, condition)                                                         \
    (layer.older.calls.name ? layer.older.calls.name : (condition) ? BODY(name) : name) arguments

#define RP_SDL_FUNCTION(type, name, parameters, arguments, condition)                              \
    type rp_##name parameters                                                                      \
    {                                                                                              \
        layer_enter();                                                                             \
        type result = CHOOSE(name, arguments, condition);                                          \
        layer_leave();                                                                             \
        return result;                                                                             \
    }

#define RP_SDL_VOID(name, parameters, arguments, condition)                                        \
    void rp_##name parameters                                                                      \
    {                                                                                              \
        layer_enter();                                                                             \
        CHOOSE(name, arguments, condition);                                                        \
        layer_leave();                                                                             \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

#include <reprise/sdl_functions.h>
