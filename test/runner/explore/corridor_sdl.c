/* The corridor as an SDL2 program that draws with a renderer, and knows nothing of Reprise. */
#include "test/runner/explore/corridor.h"

#include <SDL.h>

enum { FRAME_MS = 16, BUFFER_FRAMES = 512 };

static void fill(void *renderer, corridor_box box)
{
    SDL_SetRenderDrawColor(renderer, (Uint8)(box.colour >> 16), (Uint8)(box.colour >> 8),
                           (Uint8)box.colour, SDL_ALPHA_OPAQUE);
    SDL_RenderFillRect(renderer, &(SDL_Rect){box.x, box.y, box.width, box.height});
}

static void play(void *game, Uint8 *bytes, int size)
{
    corridor_play(game, (int16_t *)(void *)bytes, (size_t)size / sizeof(int16_t));
}

/* False where it is time to quit. */
static SDL_bool take_events(corridor *game)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT)
            return SDL_FALSE;
        if (event.type != SDL_KEYDOWN || event.key.repeat)
            continue;
        const SDL_Keycode key = event.key.keysym.sym;
        corridor_press(game, key >= SDLK_a && key <= SDLK_z ? 'A' + key - SDLK_a : 0);
    }
    return SDL_TRUE;
}

int main(void)
{
    static corridor game;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_AudioSpec sound = {CORRIDOR_RATE_HZ,         AUDIO_S16SYS,     1,
                           .samples = BUFFER_FRAMES, .callback = play, .userdata = &game};
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_AUDIO) != 0 || SDL_OpenAudio(&sound, NULL) != 0 ||
        SDL_CreateWindowAndRenderer(CORRIDOR_WIDTH, CORRIDOR_HEIGHT, 0, &window, &renderer) != 0)
        return 1;
    SDL_PauseAudio(0);
    while (take_events(&game)) {
        corridor_draw(&game, fill, renderer);
        SDL_RenderPresent(renderer);
        SDL_Delay(FRAME_MS);
    }
    SDL_Quit();
    return 0;
}
