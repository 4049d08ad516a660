/* SDL's calls for windows, pictures and the desktop. */
#include "backends/preload/dispatch.h"

#include <SDL.h>

// clang-format off
WRAP(SDL_Window *, SDL_CreateWindow,
    (const char *title, int x, int y, int width, int height, Uint32 flags),
    (title, x, y, width, height, flags))
WRAP(int, SDL_CreateWindowAndRenderer,
    (int width, int height, Uint32 flags, SDL_Window **window, SDL_Renderer **renderer),
    (width, height, flags, window, renderer))
WRAP_VOID(SDL_DestroyWindow, (SDL_Window *window), (window))
WRAP_VOID(SDL_GetWindowSize, (SDL_Window *window, int *width, int *height), (window, width, height))
WRAP_VOID(SDL_SetWindowSize, (SDL_Window *window, int width, int height), (window, width, height))
WRAP(Uint32, SDL_GetWindowFlags, (SDL_Window *window), (window))
WRAP(SDL_Renderer *, SDL_CreateRenderer,
    (SDL_Window *window, int index, Uint32 flags), (window, index, flags))
WRAP(SDL_Renderer *, SDL_GetRenderer, (SDL_Window *window), (window))
WRAP(int, SDL_GetRendererInfo, (SDL_Renderer *renderer, SDL_RendererInfo *info), (renderer, info))
WRAP_VOID(SDL_DestroyRenderer, (SDL_Renderer *renderer), (renderer))
WRAP(int, SDL_RenderSetLogicalSize,
    (SDL_Renderer *renderer, int width, int height), (renderer, width, height))
WRAP(int, SDL_RenderSetVSync, (SDL_Renderer *renderer, int vsync), (renderer, vsync))
WRAP(SDL_Surface *, SDL_GetWindowSurface, (SDL_Window *window), (window))
WRAP(int, SDL_GL_SetSwapInterval, (int interval), (interval))
WRAP(int, SDL_GL_GetSwapInterval, (void), ())
WRAP_VOID(SDL_RenderPresent, (SDL_Renderer *renderer), (renderer))
WRAP(int, SDL_UpdateWindowSurface, (SDL_Window *window), (window))
WRAP(int, SDL_UpdateWindowSurfaceRects,
    (SDL_Window *window, const SDL_Rect *areas, int count), (window, areas, count))
WRAP_VOID(SDL_GL_SwapWindow, (SDL_Window *window), (window))
WRAP(int, SDL_GetNumVideoDisplays, (void), ())
WRAP(int, SDL_GetNumDisplayModes, (int display), (display))
WRAP(int, SDL_GetDisplayMode,
    (int display, int index, SDL_DisplayMode *mode), (display, index, mode))
WRAP(int, SDL_GetDesktopDisplayMode, (int display, SDL_DisplayMode *mode), (display, mode))
WRAP(int, SDL_GetCurrentDisplayMode, (int display, SDL_DisplayMode *mode), (display, mode))
WRAP(int, SDL_GetWindowDisplayMode, (SDL_Window *window, SDL_DisplayMode *mode), (window, mode))
WRAP(SDL_DisplayMode *, SDL_GetClosestDisplayMode,
    (int display, const SDL_DisplayMode *wanted, SDL_DisplayMode *closest),
    (display, wanted, closest))
WRAP(int, SDL_GetDisplayBounds, (int display, SDL_Rect *bounds), (display, bounds))
WRAP(int, SDL_GetDisplayUsableBounds, (int display, SDL_Rect *bounds), (display, bounds))
WRAP(int, SDL_GetDisplayDPI,
    (int display, float *diagonal, float *horizontal, float *vertical),
    (display, diagonal, horizontal, vertical))
WRAP(int, SDL_GetWindowDisplayIndex, (SDL_Window *window), (window))
WRAP(Uint32, SDL_GetWindowPixelFormat, (SDL_Window *window), (window))
WRAP(const char *, SDL_GetCurrentVideoDriver, (void), ())
WRAP(const char *, SDL_GetCurrentAudioDriver, (void), ())
WRAP(int, SDL_GetNumAudioDevices, (int is_capture), (is_capture))
WRAP(const char *, SDL_GetAudioDeviceName, (int index, int is_capture), (index, is_capture))
WRAP(SDL_Keycode, SDL_GetKeyFromScancode, (SDL_Scancode place), (place))
WRAP(SDL_Scancode, SDL_GetScancodeFromKey, (SDL_Keycode symbol), (symbol))
WRAP(int, SDL_SetClipboardText, (const char *text), (text))
WRAP(char *, SDL_GetClipboardText, (void), ())
WRAP(SDL_bool, SDL_HasClipboardText, (void), ())
WRAP(int, SDL_ShowSimpleMessageBox,
    (Uint32 flags, const char *title, const char *message, SDL_Window *window),
    (flags, title, message, window))
WRAP(int, SDL_SetWindowFullscreen, (SDL_Window *window, Uint32 flags), (window, flags))
WRAP_VOID(SDL_GetWindowPosition, (SDL_Window *window, int *x, int *y), (window, x, y))
WRAP(int, SDL_GetWindowBordersSize,
    (SDL_Window *window, int *top, int *left, int *bottom, int *right),
    (window, top, left, bottom, right))
WRAP_VOID(SDL_GL_GetDrawableSize,
    (SDL_Window *window, int *width, int *height), (window, width, height))
WRAP(SDL_Window *, SDL_GetKeyboardFocus, (void), ())
WRAP(SDL_Window *, SDL_GetMouseFocus, (void), ())
WRAP(Uint32, SDL_GetGlobalMouseState, (int *x, int *y), (x, y))
WRAP_VOID(SDL_SetWindowGrab, (SDL_Window *window, SDL_bool grabbed), (window, grabbed))
WRAP(SDL_bool, SDL_GetWindowGrab, (SDL_Window *window), (window))
WRAP(int, SDL_SetRelativeMouseMode, (SDL_bool enabled), (enabled))
WRAP(SDL_bool, SDL_GetRelativeMouseMode, (void), ())
WRAP_VOID(SDL_WarpMouseInWindow, (SDL_Window *window, int x, int y), (window, x, y))
// clang-format on
