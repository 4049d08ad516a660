/* OpenGL is slow to start, and many games only probe it. So a replay has it only on request. */
#include "backends/sdl2/opengl.h"

#include "backends/sdl2/layer.h"

#define PIN_NAME "opengl"
#define PIN_VALUE "used"

void opengl_note_use(rp_system *system)
{
    rp_pin(system, PIN_NAME, PIN_VALUE, strlen(PIN_VALUE));
}

void opengl_choose_driver(rp_system *system)
{
    const uint32_t mode = rp_mode(system);
    layer.run.is_offscreen = (mode & RP_MODE_HEADLESS) && (mode & RP_MODE_REPLAYING) &&
                             rp_pin(system, PIN_NAME, "", 0).size > 0;
    if (layer.run.is_offscreen)
        SDL_setenv("SDL_VIDEODRIVER", "offscreen", true);
}

/* A playback has the recorded lag in place of vsync. */
int our_SDL_GL_SetSwapInterval(int interval)
{
    layer.swap_interval = interval;
    SDL_GL_SetSwapInterval(rp_mode(layer.run.system) & RP_MODE_REPLAYING ? 0 : interval);
    return 0;
}

int our_SDL_GL_GetSwapInterval(void)
{
    return layer.swap_interval;
}
