/* A scene about the displays of SDL2. */
#include "test/backends/input/asker.h"

#include <SDL.h>

static SDL_DisplayMode mode;

static void show_mode(const char *name, bool exists)
{
    show("%s %dx%d", name, exists ? mode.w : 0, exists ? mode.h : 0);
}

static void ask_of_display(void)
{
    SDL_Rect bounds;
    ASK(SDL_GetDesktopDisplayMode(0, &mode));
    ASK(SDL_GetNumDisplayModes(0));
    start(0);
    ASK(SDL_GetNumVideoDisplays());
    for (int i = 0; i <= SDL_GetNumDisplayModes(0); i++)
        show_mode("mode", SDL_GetDisplayMode(0, i, &mode) == 0);
    show_mode("desktop", SDL_GetDesktopDisplayMode(0, &mode) == 0);
    show_mode("closest",
              SDL_GetClosestDisplayMode(0, &(SDL_DisplayMode){.w = 700, .h = 300}, &mode));
    show_mode("too large", SDL_GetClosestDisplayMode(0, &(SDL_DisplayMode){.w = 9000}, &mode));
    show_mode("window", SDL_GetWindowDisplayMode(window, &mode) == 0);
    ASK(SDL_SetWindowDisplayMode(window, &(SDL_DisplayMode){.w = 700, .h = 500}));
    show_mode("window", SDL_GetWindowDisplayMode(window, &mode) == 0);
    show_mode("current", SDL_GetCurrentDisplayMode(0, &mode) == 0);
    show_mode("second display", SDL_GetCurrentDisplayMode(1, &mode) == 0);
    ASK(SDL_GetDisplayBounds(0, &bounds) == 0 ? bounds.w : -1);
    ASK(SDL_GetDisplayBounds(0, NULL));
    ASK(SDL_GetDisplayName(0) && !SDL_GetDisplayName(1));
    ASK(SDL_GetWindowDisplayIndex(window));
    ASK(SDL_GetWindowDisplayIndex(NULL));
    ASK(SDL_GetWindowPixelFormat(window));
    ASK(SDL_GetWindowPixelFormat(NULL));
}

const scene video_scenes[] = {{"display", ask_of_display}, {0}};
