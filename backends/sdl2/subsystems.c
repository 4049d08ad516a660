/* Follows the game as it starts and stops SDL's subsystems. */
#include "backends/sdl2/audio.h"
#include "backends/sdl2/imports.h"
#include "backends/sdl2/texture.h"
#include "backends/sdl2/timers.h"
#include "backends/sdl2/window.h"

/* Every pad is recorded as a game controller. */
int our_SDL_InitSubSystem(Uint32 flags)
{
    if (layer_system_quietly())
        imports_lead_here();
    const bool wants_pads = layer.run.is_active && (flags & SDL_INIT_JOYSTICK);
    return SDL_InitSubSystem(flags | (wants_pads ? SDL_INIT_GAMECONTROLLER : 0));
}

int our_SDL_Init(Uint32 flags)
{
    return our_SDL_InitSubSystem(flags);
}

/* SDL has destroyed the windows by now. */
static void forget_video(void)
{
    renderer_forget_all();
    window_forget_all();
}

void our_SDL_QuitSubSystem(Uint32 flags)
{
    if (flags & SDL_INIT_AUDIO)
        audio_stop();
    if (flags & SDL_INIT_TIMER)
        timers_stop();
    SDL_QuitSubSystem(flags);
    if (!SDL_GetCurrentVideoDriver())
        forget_video();
}

void our_SDL_Quit(void)
{
    audio_stop();
    timers_stop();
    SDL_Quit();
    forget_video();
}

/* It shuts down first what is running. A replay without a display has no use for another driver. */
int our_SDL_VideoInit(const char *driver)
{
    const int result = SDL_VideoInit(layer_mode_has(RP_MODE_HEADLESS) ? NULL : driver);
    forget_video();
    return result;
}

void our_SDL_VideoQuit(void)
{
    SDL_VideoQuit();
    forget_video();
}
