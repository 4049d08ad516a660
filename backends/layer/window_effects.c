/* What only some desktops can do with a window. The game is told that it has worked, and a player's
 * desktop is asked to do it. */
#include "backends/layer/window.h"

int our_SDL_SetWindowOpacity(SDL_Window *window, float opacity)
{
    window_effects *effects = &window_of(window)->effects;
    effects->has_opacity = true;
    effects->opacity = SDL_clamp(opacity, 0, 1);
    if (layer_has_player())
        SDL_SetWindowOpacity(window, opacity);
    return 0;
}

int our_SDL_GetWindowOpacity(SDL_Window *window, float *opacity)
{
    const window_effects *effects = &window_of(window)->effects;
    if (opacity)
        *opacity = effects->has_opacity ? effects->opacity : 1;
    return 0;
}

static window_effects *with_ramps(SDL_Window *window)
{
    window_effects *effects = &window_of(window)->effects;
    for (size_t i = 0; !effects->has_ramps && i < GAMMA_CHANNELS; i++)
        SDL_CalculateGammaRamp(1, effects->ramps[i]);
    effects->has_ramps = true;
    return effects;
}

int our_SDL_SetWindowGammaRamp(SDL_Window *window, const Uint16 *red, const Uint16 *green,
                               const Uint16 *blue)
{
    window_effects *effects = with_ramps(window);
    const Uint16 *const given[GAMMA_CHANNELS] = {red, green, blue};
    for (size_t i = 0; i < GAMMA_CHANNELS; i++) {
        if (given[i])
            memcpy(effects->ramps[i], given[i], sizeof effects->ramps[i]);
    }
    if (layer_has_player())
        SDL_SetWindowGammaRamp(window, red, green, blue);
    return 0;
}

int our_SDL_GetWindowGammaRamp(SDL_Window *window, Uint16 *red, Uint16 *green, Uint16 *blue)
{
    const window_effects *effects = with_ramps(window);
    Uint16 *const results[GAMMA_CHANNELS] = {red, green, blue};
    for (size_t i = 0; i < GAMMA_CHANNELS; i++) {
        if (results[i])
            memcpy(results[i], effects->ramps[i], sizeof effects->ramps[i]);
    }
    return 0;
}

int our_SDL_SetWindowBrightness(SDL_Window *window, float brightness)
{
    window_effects *effects = &window_of(window)->effects;
    effects->has_brightness = true;
    effects->brightness = brightness;
    Uint16 ramp[GAMMA_RAMP_SIZE] = {0};
    SDL_CalculateGammaRamp(brightness, ramp);
    return our_SDL_SetWindowGammaRamp(window, ramp, ramp, ramp);
}

float our_SDL_GetWindowBrightness(SDL_Window *window)
{
    const window_effects *effects = &window_of(window)->effects;
    return effects->has_brightness ? effects->brightness : 1;
}

int our_SDL_SetWindowInputFocus(SDL_Window *window)
{
    if (layer_has_player())
        SDL_SetWindowInputFocus(window);
    return 0;
}

int our_SDL_SetWindowModalFor(SDL_Window *window, SDL_Window *parent)
{
    if (layer_has_player())
        SDL_SetWindowModalFor(window, parent);
    return 0;
}

int our_SDL_SetWindowHitTest(SDL_Window *window, SDL_HitTest callback, void *user)
{
    if (callback)
        layer_warn_unpinned("the callback of SDL_SetWindowHitTest() is not called in a replay");
    if (layer_has_player())
        SDL_SetWindowHitTest(window, callback, user);
    return 0;
}

int our_SDL_FlashWindow(SDL_Window *window, SDL_FlashOperation operation)
{
    if (layer_has_player())
        SDL_FlashWindow(window, operation);
    return 0;
}
