/* Plays the scene that its first argument names. */
#include "test/backends/input/asker.h"

#include <stdio.h>

enum { FRAME_MS = 10, WIDTH = 200, HEIGHT = 100, LINE_SIZE = 1024, HASH_FACTOR = 31 };

SDL_Window *window;
const char *argument;
static Uint32 colour;

void show(const char *format, ...)
{
    char line[LINE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    fprintf(stderr, "> %s\n", line);
    for (const char *letter = line; *letter; letter++)
        colour = colour * HASH_FACTOR + (Uint8)*letter;
}

void start(Uint32 subsystems)
{
    SDL_Init(SDL_INIT_VIDEO | subsystems);
    window = SDL_CreateWindow("asker", 30, 40, WIDTH, HEIGHT, 0);
}

void end_frame(void)
{
    SDL_FillRect(SDL_GetWindowSurface(window), NULL, colour);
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
