/* Knows the video drivers that show nothing. */
#include "backends/sdl/display.h"

#include "backends/sdl/names.h"

bool display_is_unseen(void)
{
    static const char *const unseen[] = {"offscreen", "dummy", "evdev"};
    for (size_t i = 0; i < SDL_arraysize(unseen); i++) {
        if (SDL_strcasecmp(unseen[i], SDL_GetCurrentVideoDriver()) == 0)
            return true;
    }
    return false;
}

bool display_is_missing(void)
{
    const char *asked_for = SDL_getenv(VIDEO_DRIVER_VARIABLE);
    if (!asked_for) /* SDL3 heeds SDL2's name too */
        asked_for = SDL_getenv("SDL_VIDEODRIVER");
    return !(asked_for && asked_for[0]) && display_is_unseen();
}
