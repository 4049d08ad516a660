/* The desktop as a game sees it: one display, one loudspeaker and a clipboard of its own,
 * whatever the machine has. */
#include "backends/layer/desktop.h"

#include "backends/layer/answer.h"
#include "backends/layer/layer.h"

#define DRIVER_NAME "reprise"
#define SIZE_ANSWER "desktop"

enum { TEXT_SIZE = 32, SOUND_RATE_HZ = 48000, SOUND_CHANNELS = 2 };

/* ---- The display ---- */

static extent find_size(void)
{
    SDL_DisplayMode real;
    const bool has_canvas = !(rp_conditions(layer.run.system)->rules & RULE_OWN_RENDERER);
    if (layer_has_player() && !has_canvas && SDL_GetDesktopDisplayMode(0, &real) == 0) {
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

int our_SDL_GetAudioDeviceSpec(int index, int is_capture, SDL_AudioSpec *spec)
{
    if (!spec || !our_SDL_GetAudioDeviceName(index, is_capture))
        return SDL_InvalidParamError(spec ? "index" : "spec");
    *spec = (SDL_AudioSpec){SOUND_RATE_HZ, AUDIO_S16SYS, .channels = SOUND_CHANNELS};
    return 0;
}

/* ---- The clipboard ---- */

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

/* ---- Other programs, and the battery ---- */

int our_SDL_OpenURL(const char *url)
{
    if (!url || layer_has_player())
        SDL_OpenURL(url);
    return url ? 0 : -1;
}

SDL_PowerState our_SDL_GetPowerInfo(int *seconds, int *percent)
{
    extent_give((extent){-1, -1}, seconds, percent);
    return SDL_POWERSTATE_NO_BATTERY;
}
