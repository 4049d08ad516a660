/* Plays a scene for a few frames, on the window's surface. */
#include "test/backends/preload/game.h"

enum { FRAME_COUNT = 5, FRAME_MS = 10, SIDE = 32 };

SDL_Window *window;
const char *argument;

static const scene *find(const scene *scenes, const char *name)
{
    while (scenes->name && strcmp(scenes->name, name) != 0)
        scenes++;
    return scenes->name ? scenes : NULL;
}

static void call(void (*function)(void))
{
    if (function)
        function();
}

int main(int argc, char **argv)
{
    const char *name = argc > 1 ? argv[1] : "";
    const scene *played =
        find(libc_scenes, name) ? find(libc_scenes, name) : find(sdl_scenes, name);
    if (!played)
        return EXIT_FAILURE;
    argument = argv[2];

    call(played->before_sdl);
    SDL_Init(SDL_INIT_VIDEO | SDL_INIT_AUDIO | SDL_INIT_TIMER | SDL_INIT_JOYSTICK);
    window = SDL_CreateWindow("game", 0, 0, SIDE, SIDE, 0);
    call(played->start);
    for (int i = 0; i < FRAME_COUNT; i++) {
        call(played->frame);
        SDL_FillRect(SDL_GetWindowSurface(window), NULL, shown_colour);
        SDL_Delay(FRAME_MS);
        SDL_UpdateWindowSurface(window);
    }
    SDL_Quit();
    return EXIT_SUCCESS;
}
