/* Puts the rules together, and chooses SDL's driver. */
#include "backends/sdl2/release1/rules.h"

#include "backends/sdl2/release1/desktop.h"
#include "backends/sdl2/release1/input.h"
#include "backends/sdl2/release1/pads.h"
#include "backends/sdl2/release1/present.h"
#include "backends/sdl2/release1/state.h"
#include "backends/sdl2/release1/window.h"

/* What release 1 left to SDL. The rows of renderers and textures need no entry, since the layer
 * comes to know of none. */
static const sdl_calls left_to_sdl = {
    .SDL_GetWindowMinimumSize = SDL_GetWindowMinimumSize,
    .SDL_GetWindowMaximumSize = SDL_GetWindowMaximumSize,
    .SDL_SetWindowMinimumSize = SDL_SetWindowMinimumSize,
    .SDL_SetWindowMaximumSize = SDL_SetWindowMaximumSize,
    .SDL_ShowWindow = SDL_ShowWindow,
    .SDL_HideWindow = SDL_HideWindow,
    .SDL_SetWindowResizable = SDL_SetWindowResizable,
    .SDL_SetWindowBordered = SDL_SetWindowBordered,
    .SDL_VideoInit = SDL_VideoInit,
    .SDL_VideoQuit = SDL_VideoQuit,
    .SDL_GL_LoadLibrary = SDL_GL_LoadLibrary,
    .SDL_GL_CreateContext = SDL_GL_CreateContext,
};

/* OpenGL is there only for the replay of a game that has shown pictures with it. */
void release1_use_canvas(rp_system *system, older_rules *rules)
{
    rules->calls = left_to_sdl;
    release1_add_window(rules);
    release1_add_input(rules);
    release1_add_present(rules);

    release1.is_offscreen = layer_mode_has(RP_MODE_HEADLESS) && layer_mode_has(RP_MODE_REPLAYING) &&
                            rp_pin(system, OPENGL_PIN, "", 0).size > 0;
    if (release1.is_offscreen)
        SDL_setenv(VIDEO_DRIVER_VARIABLE, "offscreen", true);
}

void release1_use_answers(older_rules *rules)
{
    release1_add_pads(rules);
    release1_add_desktop(rules);
}
