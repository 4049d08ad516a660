/* Plays the scene that its first argument names. */
#include "test/backends/input/asker.h"

enum { FRAME_MS = 10, WIDTH = 200, HEIGHT = 100 };

SDL_Window *window;
const char *argument;

void start(Uint32 subsystems)
{
    SDL_Init(SDL_INIT_VIDEO | subsystems);
    window = SDL_CreateWindow("asker", 30, 40, WIDTH, HEIGHT, 0);
}

void end_frame(void)
{
    SDL_FillRect(SDL_GetWindowSurface(window), NULL, shown_colour);
    SDL_Delay(FRAME_MS);
    SDL_UpdateWindowSurface(window);
}

int main(int argc, char **argv)
{
    const scene *const lists[] = {call_scenes, desktop_scenes, device_scenes};
    for (size_t i = 0; argc > 1 && i < SDL_arraysize(lists); i++) {
        for (const scene *played = lists[i]; played->name; played++) {
            if (strcmp(played->name, argv[1]) != 0)
                continue;
            argument = argv[2];
            played->play();
            end_frame();
            SDL_Quit();
            return EXIT_SUCCESS;
        }
    }
    return EXIT_FAILURE;
}
