/* Lets a test program that is written for SDL2 compile for SDL3 too, with -DREPRISE_SDL3. Each call
 * becomes what a faithful port would make of it. Include this before any header of Reprise. */
#ifndef TEST_SUPPORT_EITHER_SDL_H
#define TEST_SUPPORT_EITHER_SDL_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef REPRISE_SDL3
#include <SDL.h>

/* Of the mouse, and of a rectangle to draw. */
typedef int coordinate;
typedef SDL_Rect render_area;

/* A part of a vertex's colour, from 0 to 255. */
#define VERTEX_COLOUR(level) ((Uint8)(level))

/* The number that SDL2 returns for a call that can fail, a wait, and a wait that can time out. */
#define STATUS(call) (call)
#define WAIT_STATUS(call) (call)
#define TIMED_STATUS(call) (call)

#define TIMER_PARAMETERS Uint32 interval_ms, void *user

#else
#define SDL_ENABLE_OLD_NAMES
#include <SDL3/SDL.h>

typedef float coordinate;
typedef SDL_FRect render_area;

#define VERTEX_COLOUR(level) ((float)(level) / 255)

#define STATUS(call) ((call) ? 0 : -1)
#define WAIT_STATUS(call) ((call), 0)
#define TIMED_STATUS(call) ((call) ? 0 : 1)

#define TIMER_PARAMETERS void *user, __attribute__((unused)) SDL_TimerID id, Uint32 interval_ms

/* ---- Subsystems, events and threads ---- */

static inline SDL_Thread *create_thread_with_stack(SDL_ThreadFunction function, const char *name,
                                                   Sint64 size, void *user)
{
    const SDL_PropertiesID wanted = SDL_CreateProperties();
    SDL_SetPointerProperty(wanted, SDL_PROP_THREAD_CREATE_ENTRY_FUNCTION_POINTER, (void *)function);
    SDL_SetStringProperty(wanted, SDL_PROP_THREAD_CREATE_NAME_STRING, name);
    SDL_SetNumberProperty(wanted, SDL_PROP_THREAD_CREATE_STACKSIZE_NUMBER, size);
    SDL_SetPointerProperty(wanted, SDL_PROP_THREAD_CREATE_USERDATA_POINTER, user);
    SDL_Thread *thread = SDL_CreateThreadWithProperties(wanted);
    SDL_DestroyProperties(wanted);
    return thread;
}

#undef SDL_WINDOWEVENT
#define SDL_WINDOWEVENT SDL_EVENT_WINDOW_FIRST
#define SDL_INIT_TIMER 0
#define SDL_VideoInit(driver) SDL_InitSubSystem(SDL_INIT_VIDEO)
#define SDL_VideoQuit() SDL_QuitSubSystem(SDL_INIT_VIDEO)
#define SDL_QuitRequested() (SDL_PumpEvents(), SDL_HasEvent(SDL_EVENT_QUIT))
#define SDL_GetTicks() ((Uint32)SDL_GetTicks())
#define SDL_CreateThreadWithStackSize create_thread_with_stack

/* ---- Windows and surfaces ---- */

static inline SDL_Window *create_window_at(const char *title, int x, int y, int width, int height,
                                           SDL_WindowFlags flags)
{
    const SDL_PropertiesID wanted = SDL_CreateProperties();
    SDL_SetStringProperty(wanted, SDL_PROP_WINDOW_CREATE_TITLE_STRING, title);
    SDL_SetNumberProperty(wanted, SDL_PROP_WINDOW_CREATE_X_NUMBER, x);
    SDL_SetNumberProperty(wanted, SDL_PROP_WINDOW_CREATE_Y_NUMBER, y);
    SDL_SetNumberProperty(wanted, SDL_PROP_WINDOW_CREATE_WIDTH_NUMBER, width);
    SDL_SetNumberProperty(wanted, SDL_PROP_WINDOW_CREATE_HEIGHT_NUMBER, height);
    SDL_SetNumberProperty(wanted, SDL_PROP_WINDOW_CREATE_FLAGS_NUMBER, (Sint64)flags);
    SDL_Window *created = SDL_CreateWindowWithProperties(wanted);
    SDL_DestroyProperties(wanted);
    return created;
}

#undef SDL_WINDOW_SHOWN
#undef SDL_WINDOW_FULLSCREEN_DESKTOP
#define SDL_WINDOW_SHOWN 0
#define SDL_WINDOW_FULLSCREEN_DESKTOP true
#define SDL_CreateWindow create_window_at
#define SDL_CreateWindowAndRenderer(...) SDL_CreateWindowAndRenderer("", __VA_ARGS__)
#define SDL_GL_GetDrawableSize SDL_GetWindowSizeInPixels
#define SDL_CreateRGBSurfaceWithFormat(flags, width, height, depth, format)                        \
    SDL_CreateSurface(width, height, (SDL_PixelFormat)(format))

/* SDL2 waits until the desktop has done these. */
#define SDL_SetWindowSize(window, ...)                                                             \
    (SDL_SetWindowSize(window, __VA_ARGS__), SDL_SyncWindow(window))
#define SDL_SetWindowPosition(window, ...)                                                         \
    (SDL_SetWindowPosition(window, __VA_ARGS__), SDL_SyncWindow(window))
#define SDL_SetWindowFullscreen(window, ...)                                                       \
    (SDL_SetWindowFullscreen(window, __VA_ARGS__), SDL_SyncWindow(window))

/* ---- Renderers ---- */

#undef SDL_RENDERER_SOFTWARE
#undef SDL_RENDERER_PRESENTVSYNC
enum { SDL_RENDERER_SOFTWARE = 1, SDL_RENDERER_PRESENTVSYNC = 4 };

static inline SDL_Renderer *create_renderer(SDL_Window *owner, int flags)
{
    SDL_Renderer *created =
        SDL_CreateRenderer(owner, flags & SDL_RENDERER_SOFTWARE ? SDL_SOFTWARE_RENDERER : NULL);
    if (flags & SDL_RENDERER_PRESENTVSYNC)
        SDL_SetRenderVSync(created, 1);
    return created;
}

/* SDL2 takes the mode from a hint. */
static inline void set_logical_size(SDL_Renderer *drawer, int width, int height)
{
    const char *hint = SDL_GetHint("SDL_RENDER_LOGICAL_SIZE_MODE");
    const bool overscans = hint && strcmp(hint, "overscan") == 0;
    SDL_SetRenderLogicalPresentation(drawer, width, height,
                                     width == 0  ? SDL_LOGICAL_PRESENTATION_DISABLED
                                     : overscans ? SDL_LOGICAL_PRESENTATION_OVERSCAN
                                                 : SDL_LOGICAL_PRESENTATION_LETTERBOX);
}

static inline void set_integer_scale(SDL_Renderer *drawer, bool is_enabled)
{
    int width, height;
    SDL_GetRenderLogicalPresentation(drawer, &width, &height, NULL);
    if (is_enabled)
        SDL_SetRenderLogicalPresentation(drawer, width, height,
                                         SDL_LOGICAL_PRESENTATION_INTEGER_SCALE);
    else
        set_logical_size(drawer, width, height);
}

static inline void read_pixels(SDL_Renderer *drawer, const SDL_Rect *area, SDL_PixelFormat format,
                               void *out, int pitch)
{
    SDL_Surface *found = SDL_RenderReadPixels(drawer, area);
    if (found)
        SDL_ConvertPixels(found->w, found->h, found->format, found->pixels, found->pitch, format,
                          out, pitch);
    SDL_DestroySurface(found);
}

/* SDL3's new textures are smoothed, and blended if they have alpha. */
static inline SDL_Texture *unsmoothed(SDL_Texture *texture)
{
    SDL_SetTextureScaleMode(texture, SDL_SCALEMODE_NEAREST);
    return texture;
}

static inline SDL_Texture *unblended(SDL_Texture *texture)
{
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_NONE);
    return texture;
}

#undef SDL_GetRendererOutputSize
#undef SDL_RenderSetLogicalSize
#define SDL_CreateRenderer(window, index, flags) create_renderer(window, flags)
#define SDL_GetRendererOutputSize SDL_GetRenderOutputSize
#define SDL_RenderSetLogicalSize set_logical_size
#define SDL_RenderSetIntegerScale set_integer_scale
#define SDL_RenderReadPixels read_pixels
#define SDL_CreateTexture(...) unblended(unsmoothed(SDL_CreateTexture(__VA_ARGS__)))
#define SDL_CreateTextureFromSurface(...) unsmoothed(SDL_CreateTextureFromSurface(__VA_ARGS__))

#endif

/* Points to a rectangle for a drawing call. */
#define AREA(x, y, width, height)                                                                  \
    (&(render_area){(coordinate)(x), (coordinate)(y), (coordinate)(width), (coordinate)(height)})

#endif
