/* OpenGL is slow to start, and many games only probe it. So a replay has it only on request. */
#include "backends/sdl2/opengl.h"

#include "backends/sdl2/run.h"

#define PIN_NAME "opengl"
#define PIN_VALUE "used"

static bool is_offscreen;
static int swap_interval;

void opengl_note_use(rp_system *system)
{
    rp_pin(system, PIN_NAME, PIN_VALUE, strlen(PIN_VALUE));
}

void opengl_choose_driver(rp_system *system)
{
    const uint32_t mode = rp_mode(system);
    is_offscreen = (mode & RP_MODE_HEADLESS) && (mode & RP_MODE_REPLAYING) &&
                   rp_pin(system, PIN_NAME, "", 0).size > 0;
    if (is_offscreen)
        SDL_setenv("SDL_VIDEODRIVER", "offscreen", true);
}

bool opengl_is_offscreen(void)
{
    return is_offscreen;
}

/* A playback has the recorded lag in place of vsync. */
int rp_SDL_GL_SetSwapInterval(int interval)
{
    const rp_system *system = hooked_system();
    if (!system)
        return SDL_GL_SetSwapInterval(interval);
    swap_interval = interval;
    SDL_GL_SetSwapInterval(rp_mode(system) & RP_MODE_REPLAYING ? 0 : interval);
    return 0;
}

int rp_SDL_GL_GetSwapInterval(void)
{
    return hooked_system() ? swap_interval : SDL_GL_GetSwapInterval();
}
