/* SDL3's questions about the one display. */
#include "backends/layer/answer.h"
#include "backends/layer/desktop.h"
#include "backends/layer/display_modes.h"
#include "backends/layer/resize.h"
#include "backends/layer/window.h"
#include "backends/sdl3/lists.h"

enum { DISPLAY_ID = 1, SCALE_UNIT = 1000, NUMBER_TEXT_SIZE = 16 };

/* Where it does not, SDL's error is set. */
static bool exists(SDL_DisplayID id)
{
    if (!SDL_GetCurrentVideoDriver())
        return SDL_SetError("Video subsystem has not been initialized");
    return id == DISPLAY_ID || SDL_SetError("Invalid display");
}

/* A player's own answer, which is pinned unless it is the usual one. */
static uint32_t pinned_number(const char *name, uint32_t real, uint32_t usual)
{
    char text[NUMBER_TEXT_SIZE];
    SDL_snprintf(text, sizeof text, "%u", (unsigned)real);
    if (layer_has_player() && real != usual)
        answer_keep(name, text);
    uint32_t number = usual;
    answer_numbers(answer_recall(name), &number, 1, UINT16_MAX);
    return number;
}

/* ---- The display ---- */

SDL_DisplayID our_SDL_GetPrimaryDisplay(void)
{
    return exists(DISPLAY_ID) ? DISPLAY_ID : 0;
}

SDL_DisplayID *our_SDL_GetDisplays(int *count)
{
    return exists(DISPLAY_ID)
               ? list_for_game(&(SDL_DisplayID){DISPLAY_ID}, 1, sizeof(SDL_DisplayID), count)
               : SDL_GetDisplays(count);
}

SDL_DisplayID our_SDL_GetDisplayForPoint(const SDL_Point *point)
{
    return point ? our_SDL_GetPrimaryDisplay() : SDL_GetDisplayForPoint(point);
}

SDL_DisplayID our_SDL_GetDisplayForRect(const SDL_Rect *area)
{
    return area ? our_SDL_GetPrimaryDisplay() : SDL_GetDisplayForRect(area);
}

const char *our_SDL_GetDisplayName(SDL_DisplayID id)
{
    return exists(id) ? "0" : NULL;
}

SDL_PropertiesID our_SDL_GetDisplayProperties(SDL_DisplayID id)
{
    return exists(id) ? SDL_GetDisplayProperties(SDL_GetPrimaryDisplay()) : 0;
}

bool our_SDL_GetDisplayBounds(SDL_DisplayID id, SDL_Rect *bounds)
{
    if (!bounds)
        return SDL_InvalidParamError("rect");
    if (!exists(id))
        return false;
    const extent size = display_current_size();
    *bounds = (SDL_Rect){0, 0, size.width, size.height};
    return true;
}

bool our_SDL_GetDisplayUsableBounds(SDL_DisplayID id, SDL_Rect *bounds)
{
    return our_SDL_GetDisplayBounds(id, bounds);
}

SDL_DisplayOrientation our_SDL_GetNaturalDisplayOrientation(SDL_DisplayID id)
{
    return exists(id) ? SDL_ORIENTATION_LANDSCAPE : SDL_ORIENTATION_UNKNOWN;
}

SDL_DisplayOrientation our_SDL_GetCurrentDisplayOrientation(SDL_DisplayID id)
{
    return our_SDL_GetNaturalDisplayOrientation(id);
}

/* Only the game's thread may pin it, and only its first answer counts. */
float our_SDL_GetDisplayContentScale(SDL_DisplayID id)
{
    if (!exists(id))
        return 0;
    uint32_t *scale = &layer.own.content_scale;
    if (!*scale && layer_system_quietly()) {
        const float real = SDL_GetDisplayContentScale(SDL_GetPrimaryDisplay());
        *scale =
            pinned_number("display scale", (uint32_t)SDL_lroundf(real * SCALE_UNIT), SCALE_UNIT);
    }
    return *scale ? (float)*scale / SCALE_UNIT : 1;
}

SDL_SystemTheme our_SDL_GetSystemTheme(void)
{
    own_state *own = &layer.own;
    if (!own->has_theme && layer_system_quietly() && SDL_GetCurrentVideoDriver()) {
        const uint32_t theme =
            pinned_number("theme", SDL_GetSystemTheme(), SDL_SYSTEM_THEME_UNKNOWN);
        own->theme = (SDL_SystemTheme)SDL_min(theme, SDL_SYSTEM_THEME_DARK);
        own->has_theme = true;
    }
    return own->theme;
}

/* ---- Its modes ---- */

static SDL_DisplayMode *give_mode(extent size, SDL_DisplayMode *mode)
{
    *mode = (SDL_DisplayMode){DISPLAY_ID,      SDL_PIXELFORMAT_XRGB8888, size.width, size.height, 1,
                              REFRESH_RATE_HZ, REFRESH_RATE_HZ,          1,          NULL};
    return mode;
}

SDL_DisplayMode **our_SDL_GetFullscreenDisplayModes(SDL_DisplayID id, int *count)
{
    if (!exists(id))
        return SDL_GetFullscreenDisplayModes(0, count); /* which refuses it */
    const mode_list *list = display_modes();
    SDL_DisplayMode modes[MAX_DISPLAY_MODES];
    for (int i = 0; i < list->count; i++)
        give_mode(list->sizes[i], &modes[i]);
    return pointers_for_game(modes, (size_t)list->count, sizeof *modes, count);
}

bool our_SDL_GetClosestFullscreenDisplayMode(SDL_DisplayID id, int width, int height,
                                             float refresh_rate, bool includes_dense_modes,
                                             SDL_DisplayMode *closest)
{
    (void)refresh_rate;
    (void)includes_dense_modes;
    if (!closest)
        return SDL_InvalidParamError("closest");
    if (!exists(id))
        return false;
    const extent size = display_closest_size((extent){width, height});
    if (size.width == 0)
        return SDL_SetError("Couldn't find any matching video modes");
    return give_mode(size, closest);
}

const SDL_DisplayMode *our_SDL_GetDesktopDisplayMode(SDL_DisplayID id)
{
    return exists(id) ? give_mode(desktop_size(), &layer.own.desktop_mode) : NULL;
}

const SDL_DisplayMode *our_SDL_GetCurrentDisplayMode(SDL_DisplayID id)
{
    return exists(id) ? give_mode(display_current_size(), &layer.own.current_mode) : NULL;
}

/* ---- A window's display ---- */

SDL_DisplayID our_SDL_GetDisplayForWindow(SDL_Window *window)
{
    (void)window;
    return DISPLAY_ID;
}

SDL_PixelFormat our_SDL_GetWindowPixelFormat(SDL_Window *window)
{
    (void)window;
    return SDL_PIXELFORMAT_XRGB8888;
}

float our_SDL_GetWindowDisplayScale(SDL_Window *window)
{
    return our_SDL_GetWindowPixelDensity(window) * our_SDL_GetDisplayContentScale(DISPLAY_ID);
}

const SDL_DisplayMode *our_SDL_GetWindowFullscreenMode(SDL_Window *window)
{
    const extent size = window_of(window)->mode;
    return size.width ? give_mode(size, &layer.own.window_mode) : NULL;
}

static void set_real_mode(SDL_Window *window, extent size)
{
    SDL_DisplayMode real;
    const bool has_mode =
        size.width && SDL_GetClosestFullscreenDisplayMode(SDL_GetDisplayForWindow(window),
                                                          size.width, size.height, 0, false, &real);
    SDL_SetWindowFullscreenMode(window, has_mode ? &real : NULL);
}

bool our_SDL_SetWindowFullscreenMode(SDL_Window *window, const SDL_DisplayMode *mode)
{
    game_window *known = window_of(window);
    const extent size = mode ? (extent){mode->w, mode->h} : (extent){0};
    if (mode && (size.width <= 0 || !extents_are_equal(size, display_closest_size(size))))
        return SDL_SetError("Invalid fullscreen display mode");
    known->mode = size;
    if (layer_has_player())
        set_real_mode(window, size);
    if (known->flags & SDL_WINDOW_FULLSCREEN)
        resize_settle_and_tell(known, false);
    return true;
}
