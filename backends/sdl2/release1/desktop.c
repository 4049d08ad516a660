/* One display with one mode, which is there even before SDL's video starts, and a US keyboard. */
#include "backends/sdl2/release1/desktop.h"

#include "backends/layer/desktop.h"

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

static int count_displays(void)
{
    return 1;
}

static int count_modes(int display)
{
    return check_display(display) == 0 ? 1 : -1;
}

static int get_mode(int display, int index, SDL_DisplayMode *mode)
{
    if (mode)
        *mode = only_mode();
    return index == 0 ? check_display(display) : SDL_SetError("There is one display mode");
}

static int get_desktop_mode(int display, SDL_DisplayMode *mode)
{
    return get_mode(display, 0, mode);
}

static int get_window_mode(SDL_Window *window, SDL_DisplayMode *mode)
{
    (void)window;
    return get_mode(0, 0, mode);
}

static SDL_DisplayMode *get_closest_mode(int display, const SDL_DisplayMode *wanted,
                                         SDL_DisplayMode *closest)
{
    if (!wanted || !closest)
        return SDL_GetClosestDisplayMode(display, wanted, closest);
    if (wanted->w > only_mode().w || wanted->h > only_mode().h) {
        SDL_SetError("No display mode is that large");
        return NULL;
    }
    return get_mode(display, 0, closest) == 0 ? closest : NULL;
}

static int get_bounds(int display, SDL_Rect *bounds)
{
    if (bounds)
        *bounds = (SDL_Rect){0, 0, only_mode().w, only_mode().h};
    return check_display(display);
}

static int get_density(int display, float *diagonal, float *horizontal, float *vertical)
{
    float *const results[] = {diagonal, horizontal, vertical};
    for (size_t i = 0; i < SDL_arraysize(results); i++) {
        if (results[i])
            *results[i] = DOTS_PER_INCH;
    }
    return check_display(display);
}

static int get_display_index(SDL_Window *window)
{
    (void)window;
    return 0;
}

static Uint32 get_pixel_format(SDL_Window *window)
{
    (void)window;
    return only_mode().format;
}

static SDL_Keycode symbol_of(SDL_Scancode place)
{
    return (unsigned)place < SDL_NUM_SCANCODES ? devices_us_symbol(place)
                                               : SDL_GetKeyFromScancode(place);
}

static SDL_Scancode place_of(SDL_Keycode symbol)
{
    for (SDL_Scancode place = SDL_SCANCODE_UNKNOWN; place < SDL_NUM_SCANCODES; place++) {
        if (devices_us_symbol(place) == symbol)
            return place;
    }
    return SDL_SCANCODE_UNKNOWN;
}

void release1_add_desktop(older_rules *rules)
{
    rules->bodies.SDL_GetNumVideoDisplays = count_displays;
    rules->bodies.SDL_GetNumDisplayModes = count_modes;
    rules->bodies.SDL_GetDisplayMode = get_mode;
    rules->bodies.SDL_GetDesktopDisplayMode = get_desktop_mode;
    rules->bodies.SDL_GetCurrentDisplayMode = get_desktop_mode;
    rules->bodies.SDL_GetWindowDisplayMode = get_window_mode;
    rules->bodies.SDL_GetClosestDisplayMode = get_closest_mode;
    rules->bodies.SDL_GetDisplayBounds = get_bounds;
    rules->bodies.SDL_GetDisplayUsableBounds = get_bounds;
    rules->bodies.SDL_GetDisplayDPI = get_density;
    rules->bodies.SDL_GetWindowDisplayIndex = get_display_index;
    rules->bodies.SDL_GetWindowPixelFormat = get_pixel_format;
    rules->bodies.SDL_GetKeyFromScancode = symbol_of;
    rules->bodies.SDL_GetScancodeFromKey = place_of;
}
