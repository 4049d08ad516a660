/* The two functions of SDL3 that are written by hand. */
#include "backends/preload/sdl3.h"

#include "backends/layer/library.h"
#include "backends/sdl3/main_loop.h"

#include <stdio.h>
#include <stdlib.h>

/* SDL never moves a slot. */
enum { MAIN_CALLBACKS_SLOT = 171, TEXT_FORMAT_SLOT = 1205 };

#define PUBLIC(function) ((__typeof__(function) *)find_in_loaded(SDL3_LIBRARY, #function))

static int enter_main_callbacks(int argc, char **argv, SDL_AppInit_func init,
                                SDL_AppIterate_func iterate, SDL_AppEvent_func event,
                                SDL_AppQuit_func quit)
{
    const main_loop_calls calls = {PUBLIC(SDL_InitSubSystem), PUBLIC(SDL_Quit),
                                   PUBLIC(SDL_GetHint),       PUBLIC(SDL_PumpEvents),
                                   PUBLIC(SDL_WaitEvent),     PUBLIC(SDL_PeepEvents),
                                   PUBLIC(SDL_GetTicksNS),    PUBLIC(SDL_DelayPrecise)};
    return main_loop_run(&calls, &(main_callbacks){init, iterate, event, quit}, argc, argv);
}

static RP_PRINTF(4) bool render_text_format(SDL_Renderer *renderer, float x, float y,
                                            const char *format, ...)
{
    static __typeof__(SDL_RenderDebugText) *_Atomic render_text;
    if (!render_text)
        render_text = PUBLIC(SDL_RenderDebugText);
    va_list values;
    char *text = NULL;
    va_start(values, format);
    const bool is_made = vasprintf(&text, format, values) >= 0;
    va_end(values);
    if (!is_made)
        return false;
    const bool is_drawn = render_text(renderer, x, y, text);
    free(text);
    return is_drawn;
}

static void fill_special_slots(any_function **slots)
{
    slots[MAIN_CALLBACKS_SLOT] = (any_function *)enter_main_callbacks;
    slots[TEXT_FORMAT_SLOT] = (any_function *)render_text_format;
}

static const import_replacement special_hooks[] = {
    {"SDL_EnterAppMainCallbacks", (any_function *)enter_main_callbacks},
    {"rp_SDL_EnterAppMainCallbacks", (any_function *)enter_main_callbacks},
    {"rp_SDL_RenderDebugTextFormat", (any_function *)render_text_format},
    {0},
};

const sdl3_support sdl3 = {&sdl3_routes, fill_special_slots, special_hooks};
