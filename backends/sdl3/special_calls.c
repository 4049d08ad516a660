/* The rp_SDL_ functions that no row of the table can stand for. */
#include "backends/machine/libc.h"
#include "backends/sdl3/main_loop.h"

#include <link.h>
#include <reprise/sdl.h>

bool rp_SDL_RenderDebugTextFormat(SDL_Renderer *renderer, float x, float y, const char *format, ...)
{
    va_list values;
    char *text = NULL;
    va_start(values, format);
    const bool is_drawn =
        SDL_vasprintf(&text, format, values) >= 0 && rp_SDL_RenderDebugText(renderer, x, y, text);
    va_end(values);
    SDL_free(text);
    return is_drawn;
}

int rp_SDL_EnterAppMainCallbacks(int argc, char **argv, SDL_AppInit_func init,
                                 SDL_AppIterate_func iterate, SDL_AppEvent_func event,
                                 SDL_AppQuit_func quit)
{
    static const main_loop_calls calls = {
        rp_SDL_InitSubSystem, rp_SDL_Quit,       SDL_GetHint,       rp_SDL_PumpEvents,
        rp_SDL_WaitEvent,     rp_SDL_PeepEvents, rp_SDL_GetTicksNS, rp_SDL_DelayPrecise};
    return main_loop_run(&calls, &(main_callbacks){init, iterate, event, quit}, argc, argv);
}

static bool is_in_program(void)
{
    static const char here;
    Dl_info file;
    struct link_map *loaded = NULL;
    return dladdr1(&here, &file, (void **)&loaded, RTLD_DL_LINKMAP) && !loaded->l_prev;
}

/* A game opens its run in the first callback, which is too late to leave SDL's own loop. Where the
 * preload has loaded this library, it has a loop of its own. */
__attribute__((constructor)) static void lead_main_callbacks_here(void)
{
    static const import_replacement replacements[] = {
        {"SDL_EnterAppMainCallbacks", (any_function *)rp_SDL_EnterAppMainCallbacks},
        {0},
    };
    void *program = dlopen(NULL, RTLD_LAZY);
    if (dlsym(program, "rp_sdl_open") || is_in_program())
        os_replace_imports(program, replacements);
    dlerror(); /* the program must not find an error of ours there */
}
