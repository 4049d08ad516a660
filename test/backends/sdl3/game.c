/* Plays the scene that its first argument names. */
#include "test/backends/sdl3/game.h"

#include <stdlib.h>

#ifdef HOOKED
#include <reprise/sdl.h>
#endif

SDL_Window *window;
SDL_Renderer *renderer;
int argument;

void end_frame(void)
{
    SDL_SetRenderDrawColor(renderer, (Uint8)(shown_colour >> 16), (Uint8)(shown_colour >> 8),
                           (Uint8)shown_colour, 255);
    SDL_RenderFillRect(renderer, &(SDL_FRect){0, 0, 4, 4});
    SDL_Delay(10);
    SDL_RenderPresent(renderer);
}

int main(int argc, char **argv)
{
#ifdef HOOKED
    rp_sdl_open_or_exit("game", &argc, argv);
#endif
    const scene *const lists[] = {drawing_scenes, machine_scenes, window_scenes};
    for (size_t i = 0; argc > 1 && i < SDL_arraysize(lists); i++) {
        for (const scene *played = lists[i]; played->name; played++) {
            if (SDL_strcmp(played->name, argv[1]) != 0)
                continue;
            argument = argc > 2 ? SDL_atoi(argv[2]) : -1;
            SDL_Init(SDL_INIT_VIDEO);
            SDL_CreateWindowAndRenderer("game", 333, 200, 0, &window, &renderer);
            played->play();
            end_frame();
            SDL_Quit();
            return EXIT_SUCCESS;
        }
    }
    return EXIT_FAILURE;
}
