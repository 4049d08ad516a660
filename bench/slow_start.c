/* slow_start STEPS [sound]: a game that takes a second to start, and then works for so many steps
 * in each frame. Unless it is sound, it crashes where the keys Q, J and X have been pressed in that
 * order. */
#include <SDL.h>

#include <stdbool.h>

enum { START_STEPS = 500000000, WORLD_SIZE = 1 << 24, FRAME_MS = 16 };

static Uint8 world[WORLD_SIZE];

/* The processor's work, which the virtual clock cannot skip. */
static Uint32 work(Uint32 value, int steps)
{
    for (int i = 0; i < steps; i++)
        value = (value ^ value >> 15) * 2654435761U + 1;
    return value;
}

int main(int argc, char **argv)
{
    static const SDL_Keycode fatal[] = {SDLK_q, SDLK_j, SDLK_x};
    const int frame_steps = argc > 1 ? SDL_atoi(argv[1]) : 0;
    SDL_Init(SDL_INIT_VIDEO | SDL_INIT_TIMER);
    SDL_Window *window = SDL_CreateWindow("slow start", 0, 0, 320, 200, 0);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, 0);
    Uint32 value = work(1, START_STEPS);
    SDL_memset(world, (int)value, sizeof world);

    size_t stage = 0;
    for (bool quits = false; !quits; SDL_Delay(FRAME_MS)) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            quits |= event.type == SDL_QUIT;
            if (event.type == SDL_KEYDOWN && event.key.keysym.sym == fatal[stage] && argc < 3 &&
                ++stage == SDL_arraysize(fatal))
                abort();
        }
        value = work(value + world[value % WORLD_SIZE]++, frame_steps);
        SDL_SetRenderDrawColor(renderer, (Uint8)value, (Uint8)stage, 0, SDL_ALPHA_OPAQUE);
        SDL_RenderClear(renderer);
        SDL_RenderPresent(renderer);
    }
    SDL_Quit();
    return 0;
}
