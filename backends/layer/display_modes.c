/* Answers for the one display, whose modes have the recorded sizes. */
#include "backends/layer/answer.h"
#include "backends/layer/desktop.h"
#include "backends/layer/window.h"

#define MODES_ANSWER "display modes"

enum { SIZE_TEXT_SIZE = 24 };

/* ---- The list ---- */

static bool comes_before(extent first, extent second)
{
    return first.width != second.width ? first.width > second.width : first.height > second.height;
}

/* In SDL's order: the widest first, and then the tallest. */
static void add_mode(mode_list *list, extent size)
{
    int place = 0;
    while (place < list->count && comes_before(list->sizes[place], size))
        place++;
    if (size.width <= 0 || size.height <= 0 || list->count == MAX_DISPLAY_MODES ||
        (place < list->count && extents_are_equal(list->sizes[place], size)))
        return;
    memmove(list->sizes + place + 1, list->sizes + place,
            (size_t)(list->count++ - place) * sizeof size);
    list->sizes[place] = size;
}

static void keep_real_modes(void)
{
    mode_list real = {0};
    SDL_DisplayMode mode;
    for (int i = 0; i < SDL_GetNumDisplayModes(0) && SDL_GetDisplayMode(0, i, &mode) == 0; i++)
        add_mode(&real, (extent){mode.w, mode.h});

    char text[MAX_DISPLAY_MODES * SIZE_TEXT_SIZE];
    size_t length = 0;
    for (int i = 0; i < real.count; i++)
        length += (size_t)snprintf(text + length, sizeof text - length, " %d %d",
                                   real.sizes[i].width, real.sizes[i].height);
    if (real.count > 1)
        answer_keep(MODES_ANSWER, text + 1);
}

/* Only the game's thread may pin them. */
static const mode_list *modes(void)
{
    mode_list *list = &layer.run.drawing.modes;
    if (list->is_pinned)
        return list;
    *list = (mode_list){.is_pinned = layer_system_quietly() != NULL};
    add_mode(list, desktop_size());
    if (!list->is_pinned)
        return list;

    if (layer_has_player())
        keep_real_modes();
    uint32_t sides[2 * MAX_DISPLAY_MODES];
    const size_t count =
        answer_numbers(answer_recall(MODES_ANSWER), sides, SDL_arraysize(sides), LARGEST_SIDE);
    for (size_t i = 0; i + 1 < count; i += 2)
        add_mode(list, (extent){(int32_t)sides[i], (int32_t)sides[i + 1]});
    return list;
}

/* The last of SDL's list that is large enough, or zero. */
static extent closest_size(extent wanted)
{
    const mode_list *list = modes();
    for (int i = list->count - 1; i >= 0; i--) {
        if (list->sizes[i].width >= wanted.width && list->sizes[i].height >= wanted.height)
            return list->sizes[i];
    }
    return (extent){0};
}

static int give_mode(extent size, SDL_DisplayMode *mode)
{
    if (size.width == 0)
        return SDL_SetError("Couldn't find display mode match");
    if (mode)
        *mode = (SDL_DisplayMode){SDL_PIXELFORMAT_RGB888, size.width, size.height, REFRESH_RATE_HZ,
                                  NULL};
    return 0;
}

/* ---- The display ---- */

int our_SDL_GetNumVideoDisplays(void)
{
    return SDL_GetCurrentVideoDriver() ? 1 : SDL_GetNumVideoDisplays();
}

/* Where it does not, SDL's error is set. */
static bool exists(int display)
{
    if (our_SDL_GetNumVideoDisplays() < 1)
        return false;
    return display == 0 || SDL_SetError("displayIndex must be in the range 0 - 0") == 0;
}

const char *our_SDL_GetDisplayName(int display)
{
    return exists(display) ? "0" : NULL;
}

SDL_DisplayOrientation our_SDL_GetDisplayOrientation(int display)
{
    (void)display;
    return SDL_ORIENTATION_UNKNOWN;
}

int our_SDL_GetNumDisplayModes(int display)
{
    return exists(display) ? modes()->count : -1;
}

int our_SDL_GetDisplayMode(int display, int index, SDL_DisplayMode *mode)
{
    if (!exists(display))
        return -1;
    if (index < 0 || index >= modes()->count)
        return SDL_SetError("index must be in the range of 0 - %d", modes()->count - 1);
    return give_mode(modes()->sizes[index], mode);
}

int our_SDL_GetDesktopDisplayMode(int display, SDL_DisplayMode *mode)
{
    return exists(display) ? give_mode(desktop_size(), mode) : -1;
}

/* A window that has the whole screen, and not just the desktop, has set the mode. */
static extent current_size(void)
{
    for (size_t i = 0; i < layer.windows.count; i++) {
        const game_window *window = layer.windows.items[i];
        const Uint32 kind = window->flags & SDL_WINDOW_FULLSCREEN_DESKTOP;
        if (kind == SDL_WINDOW_FULLSCREEN && closest_size(window->size.points).width > 0)
            return closest_size(window->size.points);
    }
    return desktop_size();
}

int our_SDL_GetCurrentDisplayMode(int display, SDL_DisplayMode *mode)
{
    return exists(display) ? give_mode(current_size(), mode) : -1;
}

SDL_DisplayMode *our_SDL_GetClosestDisplayMode(int display, const SDL_DisplayMode *wanted,
                                               SDL_DisplayMode *closest)
{
    if (!wanted || !closest)
        return SDL_GetClosestDisplayMode(display, wanted, closest);
    return exists(display) && give_mode(closest_size((extent){wanted->w, wanted->h}), closest) == 0
               ? closest
               : NULL;
}

int our_SDL_GetDisplayBounds(int display, SDL_Rect *bounds)
{
    if (!exists(display))
        return -1;
    if (!bounds)
        return SDL_InvalidParamError("rect");
    *bounds = (SDL_Rect){0, 0, current_size().width, current_size().height};
    return 0;
}

int our_SDL_GetDisplayUsableBounds(int display, SDL_Rect *bounds)
{
    return our_SDL_GetDisplayBounds(display, bounds);
}

int our_SDL_GetDisplayDPI(int display, float *diagonal, float *horizontal, float *vertical)
{
    if (!exists(display))
        return -1;
    float *const results[] = {diagonal, horizontal, vertical};
    for (size_t i = 0; i < SDL_arraysize(results); i++) {
        if (results[i])
            *results[i] = DOTS_PER_INCH;
    }
    return 0;
}

/* ---- A window's display. SDL gives no id to what is not a window. ---- */

int our_SDL_GetWindowDisplayIndex(SDL_Window *window)
{
    return SDL_GetWindowID(window) ? 0 : -1;
}

Uint32 our_SDL_GetWindowPixelFormat(SDL_Window *window)
{
    return SDL_GetWindowID(window) ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_UNKNOWN;
}

int our_SDL_SetWindowDisplayMode(SDL_Window *window, const SDL_DisplayMode *mode)
{
    window_of(window)->mode = mode ? (extent){mode->w, mode->h} : (extent){0};
    if (layer_has_player())
        SDL_SetWindowDisplayMode(window, mode);
    return 0;
}

int our_SDL_GetWindowDisplayMode(SDL_Window *window, SDL_DisplayMode *mode)
{
    const game_window *known = window_of(window);
    if (!known || !mode)
        return SDL_GetWindowDisplayMode(window, mode);
    if ((known->flags & SDL_WINDOW_FULLSCREEN_DESKTOP) == SDL_WINDOW_FULLSCREEN_DESKTOP)
        return give_mode(desktop_size(), mode);
    SDL_zerop(mode);
    return give_mode(
        closest_size((extent){known->mode.width ? known->mode.width : known->windowed.width,
                              known->mode.height ? known->mode.height : known->windowed.height}),
        mode);
}
