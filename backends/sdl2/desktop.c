/* The desktop as a game sees it: one display, one loudspeaker, a US keyboard and a clipboard of its
 * own, whatever the machine has. */
#include "backends/sdl2/layer.h"
#include "backends/sdl2/window.h"

#define DRIVER_NAME "reprise"

enum { DOTS_PER_INCH = 96 };

static const SDL_DisplayMode only_mode = {SDL_PIXELFORMAT_RGB888, DESKTOP_WIDTH, DESKTOP_HEIGHT,
                                          REFRESH_RATE_HZ, NULL};

/* ---- The display ---- */

static int check_display(int display)
{
    return display == 0 ? 0 : SDL_SetError("There is one display");
}

int rp_SDL_GetNumVideoDisplays(void)
{
    return layer.run.is_active ? 1 : SDL_GetNumVideoDisplays();
}

int rp_SDL_GetNumDisplayModes(int display)
{
    if (!layer.run.is_active)
        return SDL_GetNumDisplayModes(display);
    return check_display(display) == 0 ? 1 : -1;
}

int rp_SDL_GetDisplayMode(int display, int index, SDL_DisplayMode *mode)
{
    if (!layer.run.is_active)
        return SDL_GetDisplayMode(display, index, mode);
    if (mode)
        *mode = only_mode;
    return index == 0 ? check_display(display) : SDL_SetError("There is one display mode");
}

int rp_SDL_GetDesktopDisplayMode(int display, SDL_DisplayMode *mode)
{
    return layer.run.is_active ? rp_SDL_GetDisplayMode(display, 0, mode)
                               : SDL_GetDesktopDisplayMode(display, mode);
}

int rp_SDL_GetCurrentDisplayMode(int display, SDL_DisplayMode *mode)
{
    return layer.run.is_active ? rp_SDL_GetDisplayMode(display, 0, mode)
                               : SDL_GetCurrentDisplayMode(display, mode);
}

int rp_SDL_GetWindowDisplayMode(SDL_Window *window, SDL_DisplayMode *mode)
{
    return layer.run.is_active ? rp_SDL_GetDisplayMode(0, 0, mode)
                               : SDL_GetWindowDisplayMode(window, mode);
}

SDL_DisplayMode *rp_SDL_GetClosestDisplayMode(int display, const SDL_DisplayMode *wanted,
                                              SDL_DisplayMode *closest)
{
    if (!layer.run.is_active || !wanted || !closest)
        return SDL_GetClosestDisplayMode(display, wanted, closest);
    if (wanted->w > only_mode.w || wanted->h > only_mode.h) {
        SDL_SetError("No display mode is that large");
        return NULL;
    }
    return rp_SDL_GetDisplayMode(display, 0, closest) == 0 ? closest : NULL;
}

int rp_SDL_GetDisplayBounds(int display, SDL_Rect *bounds)
{
    if (!layer.run.is_active)
        return SDL_GetDisplayBounds(display, bounds);
    if (bounds)
        *bounds = (SDL_Rect){0, 0, only_mode.w, only_mode.h};
    return check_display(display);
}

int rp_SDL_GetDisplayUsableBounds(int display, SDL_Rect *bounds)
{
    return layer.run.is_active ? rp_SDL_GetDisplayBounds(display, bounds)
                               : SDL_GetDisplayUsableBounds(display, bounds);
}

int rp_SDL_GetDisplayDPI(int display, float *diagonal, float *horizontal, float *vertical)
{
    if (!layer.run.is_active)
        return SDL_GetDisplayDPI(display, diagonal, horizontal, vertical);
    float *const results[] = {diagonal, horizontal, vertical};
    for (size_t i = 0; i < SDL_arraysize(results); i++) {
        if (results[i])
            *results[i] = DOTS_PER_INCH;
    }
    return check_display(display);
}

int rp_SDL_GetWindowDisplayIndex(SDL_Window *window)
{
    return layer.run.is_active ? 0 : SDL_GetWindowDisplayIndex(window);
}

Uint32 rp_SDL_GetWindowPixelFormat(SDL_Window *window)
{
    return layer.run.is_active ? only_mode.format : SDL_GetWindowPixelFormat(window);
}

/* ---- Drivers ---- */

const char *rp_SDL_GetCurrentVideoDriver(void)
{
    const char *name = SDL_GetCurrentVideoDriver();
    return name && layer.run.is_active ? DRIVER_NAME : name;
}

const char *rp_SDL_GetCurrentAudioDriver(void)
{
    return layer.run.is_active ? DRIVER_NAME : SDL_GetCurrentAudioDriver();
}

int rp_SDL_GetNumAudioDevices(int is_capture)
{
    return layer.run.is_active ? !is_capture : SDL_GetNumAudioDevices(is_capture);
}

const char *rp_SDL_GetAudioDeviceName(int index, int is_capture)
{
    if (!layer.run.is_active)
        return SDL_GetAudioDeviceName(index, is_capture);
    return index == 0 && !is_capture ? "Loudspeaker" : NULL;
}

/* ---- The keyboard's layout ---- */

SDL_Keycode rp_SDL_GetKeyFromScancode(SDL_Scancode place)
{
    return layer.run.is_active && (unsigned)place < SDL_NUM_SCANCODES
               ? devices_us_symbol(place)
               : SDL_GetKeyFromScancode(place);
}

SDL_Scancode rp_SDL_GetScancodeFromKey(SDL_Keycode symbol)
{
    if (!layer.run.is_active)
        return SDL_GetScancodeFromKey(symbol);
    for (SDL_Scancode place = SDL_SCANCODE_UNKNOWN; place < SDL_NUM_SCANCODES; place++) {
        if (devices_us_symbol(place) == symbol)
            return place;
    }
    return SDL_SCANCODE_UNKNOWN;
}

/* ---- The clipboard, and messages ---- */

int rp_SDL_SetClipboardText(const char *text)
{
    if (!layer_system())
        return SDL_SetClipboardText(text);
    SDL_free(layer.clipboard);
    layer.clipboard = SDL_strdup(text ? text : "");
    return layer.clipboard ? 0 : SDL_OutOfMemory();
}

char *rp_SDL_GetClipboardText(void)
{
    return layer_system() ? SDL_strdup(layer.clipboard ? layer.clipboard : "")
                          : SDL_GetClipboardText();
}

SDL_bool rp_SDL_HasClipboardText(void)
{
    return layer_system() ? layer.clipboard && *layer.clipboard : SDL_HasClipboardText();
}

/* Nobody is there to close the box. */
int rp_SDL_ShowSimpleMessageBox(Uint32 flags, const char *title, const char *message,
                                SDL_Window *window)
{
    if (!layer.run.is_active || layer_has_player())
        return SDL_ShowSimpleMessageBox(flags, title, message, window);
    SDL_Log("%s: %s", title ? title : "", message ? message : "");
    return 0;
}
