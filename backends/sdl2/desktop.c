/* The desktop as a game sees it: one display, one loudspeaker, a US keyboard and a clipboard of its
 * own, whatever the machine has. */
#include "backends/sdl2/desktop.h"

#include "backends/sdl2/answer.h"
#include "backends/sdl2/layer.h"

#define DRIVER_NAME "reprise"
#define SIZE_ANSWER "desktop"

enum { DOTS_PER_INCH = 96, TEXT_SIZE = 32 };

/* ---- The display ---- */

static extent find_size(void)
{
    SDL_DisplayMode real;
    if (layer_has_player() && !layer.older && SDL_GetDesktopDisplayMode(0, &real) == 0) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text, "%d %d", real.w, real.h);
        answer_keep(SIZE_ANSWER, text);
    }
    uint32_t sides[2];
    if (answer_numbers(answer_recall(SIZE_ANSWER), sides, 2, LARGEST_SIDE) == 2 && sides[0] &&
        sides[1])
        return (extent){(int32_t)sides[0], (int32_t)sides[1]};
    return (extent){USUAL_DESKTOP_WIDTH, USUAL_DESKTOP_HEIGHT};
}

/* Only the game's thread may pin it. */
extent desktop_size(void)
{
    extent *size = &layer.run.drawing.desktop;
    if (size->width == 0 && layer_system_quietly() && SDL_WasInit(SDL_INIT_VIDEO))
        *size = find_size();
    return size->width ? *size : (extent){USUAL_DESKTOP_WIDTH, USUAL_DESKTOP_HEIGHT};
}

static SDL_DisplayMode only_mode(void)
{
    const extent size = desktop_size();
    return (SDL_DisplayMode){SDL_PIXELFORMAT_RGB888, size.width, size.height, REFRESH_RATE_HZ,
                             NULL};
}

static int check_display(int display)
{
    return display == 0 ? 0 : SDL_SetError("There is one display");
}

int our_SDL_GetNumVideoDisplays(void)
{
    return 1;
}

int our_SDL_GetNumDisplayModes(int display)
{
    return check_display(display) == 0 ? 1 : -1;
}

int our_SDL_GetDisplayMode(int display, int index, SDL_DisplayMode *mode)
{
    if (mode)
        *mode = only_mode();
    return index == 0 ? check_display(display) : SDL_SetError("There is one display mode");
}

int our_SDL_GetDesktopDisplayMode(int display, SDL_DisplayMode *mode)
{
    return our_SDL_GetDisplayMode(display, 0, mode);
}

int our_SDL_GetCurrentDisplayMode(int display, SDL_DisplayMode *mode)
{
    return our_SDL_GetDisplayMode(display, 0, mode);
}

int our_SDL_GetWindowDisplayMode(SDL_Window *window, SDL_DisplayMode *mode)
{
    (void)window;
    return our_SDL_GetDisplayMode(0, 0, mode);
}

SDL_DisplayMode *our_SDL_GetClosestDisplayMode(int display, const SDL_DisplayMode *wanted,
                                               SDL_DisplayMode *closest)
{
    if (!wanted || !closest)
        return SDL_GetClosestDisplayMode(display, wanted, closest);
    if (wanted->w > only_mode().w || wanted->h > only_mode().h) {
        SDL_SetError("No display mode is that large");
        return NULL;
    }
    return our_SDL_GetDisplayMode(display, 0, closest) == 0 ? closest : NULL;
}

int our_SDL_GetDisplayBounds(int display, SDL_Rect *bounds)
{
    if (bounds)
        *bounds = (SDL_Rect){0, 0, only_mode().w, only_mode().h};
    return check_display(display);
}

int our_SDL_GetDisplayUsableBounds(int display, SDL_Rect *bounds)
{
    return our_SDL_GetDisplayBounds(display, bounds);
}

int our_SDL_GetDisplayDPI(int display, float *diagonal, float *horizontal, float *vertical)
{
    float *const results[] = {diagonal, horizontal, vertical};
    for (size_t i = 0; i < SDL_arraysize(results); i++) {
        if (results[i])
            *results[i] = DOTS_PER_INCH;
    }
    return check_display(display);
}

int our_SDL_GetWindowDisplayIndex(SDL_Window *window)
{
    (void)window;
    return 0;
}

Uint32 our_SDL_GetWindowPixelFormat(SDL_Window *window)
{
    (void)window;
    return only_mode().format;
}

/* ---- Drivers ---- */

const char *our_SDL_GetCurrentVideoDriver(void)
{
    return SDL_GetCurrentVideoDriver() ? DRIVER_NAME : NULL;
}

const char *our_SDL_GetCurrentAudioDriver(void)
{
    return DRIVER_NAME;
}

int our_SDL_GetNumAudioDevices(int is_capture)
{
    return !is_capture;
}

const char *our_SDL_GetAudioDeviceName(int index, int is_capture)
{
    return index == 0 && !is_capture ? "Loudspeaker" : NULL;
}

/* ---- The keyboard's layout ---- */

SDL_Keycode our_SDL_GetKeyFromScancode(SDL_Scancode place)
{
    return (unsigned)place < SDL_NUM_SCANCODES ? devices_us_symbol(place)
                                               : SDL_GetKeyFromScancode(place);
}

SDL_Scancode our_SDL_GetScancodeFromKey(SDL_Keycode symbol)
{
    for (SDL_Scancode place = SDL_SCANCODE_UNKNOWN; place < SDL_NUM_SCANCODES; place++) {
        if (devices_us_symbol(place) == symbol)
            return place;
    }
    return SDL_SCANCODE_UNKNOWN;
}

/* ---- The clipboard, and messages ---- */

int our_SDL_SetClipboardText(const char *text)
{
    SDL_free(layer.clipboard);
    layer.clipboard = SDL_strdup(text ? text : "");
    return layer.clipboard ? 0 : SDL_OutOfMemory();
}

char *our_SDL_GetClipboardText(void)
{
    return SDL_strdup(layer.clipboard ? layer.clipboard : "");
}

SDL_bool our_SDL_HasClipboardText(void)
{
    return layer.clipboard && *layer.clipboard;
}

/* Nobody is there to close the box. */
int our_SDL_ShowSimpleMessageBox(Uint32 flags, const char *title, const char *message,
                                 SDL_Window *window)
{
    if (layer_has_player())
        return SDL_ShowSimpleMessageBox(flags, title, message, window);
    SDL_Log("%s: %s", title ? title : "", message ? message : "");
    return 0;
}
