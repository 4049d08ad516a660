/* A game of main callbacks, at the rate that its argument gives. With the hooks it leaves SDL's
 * names as they are. Escape ends it, and F makes it fail. */
#define SDL_MAIN_USE_CALLBACKS
#include "test/support/show.h"

#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h>

#ifdef HOOKED
#include <reprise/sdl.h>
#endif

SDL_AppResult SDL_AppInit(void **state, int argc, char **argv)
{
#ifdef HOOKED
    rp_sdl_open_or_exit("game", &argc, argv);
#endif
    if (argc < 2)
        return SDL_APP_FAILURE;
    SDL_SetHint(SDL_HINT_MAIN_CALLBACK_RATE, argv[1]);
    SDL_Init(SDL_INIT_VIDEO);
    *state = SDL_CreateWindow("callbacks", 64, 64, 0);
    return SDL_APP_CONTINUE;
}

SDL_AppResult SDL_AppEvent(void *state, SDL_Event *event)
{
    (void)state;
    if (event->type != SDL_EVENT_KEY_DOWN)
        return event->type == SDL_EVENT_QUIT ? SDL_APP_SUCCESS : SDL_APP_CONTINUE;
    show("%s", SDL_GetKeyName(event->key.key));
    if (event->key.key == SDLK_ESCAPE)
        return SDL_APP_SUCCESS;
    return event->key.key == SDLK_F ? SDL_APP_FAILURE : SDL_APP_CONTINUE;
}

SDL_AppResult SDL_AppIterate(void *state)
{
    static int count;
    show("frame at %d", (int)SDL_GetTicks());
    SDL_FillSurfaceRect(SDL_GetWindowSurface(state), NULL, shown_colour);
    SDL_UpdateWindowSurface(state);
    return ++count < 4 ? SDL_APP_CONTINUE : SDL_APP_SUCCESS;
}

void SDL_AppQuit(void *state, SDL_AppResult result)
{
    show("quit with %d, and a window: %d", result, state != NULL);
}
