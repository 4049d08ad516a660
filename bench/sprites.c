/* An SDL2 game that knows nothing of Reprise: `sprites WIDTH HEIGHT FRAMES` moves 300 blended
 * sprites over a textured background, 60 times a second. */
#include <SDL.h>
#include <stdlib.h>

enum { SPRITE_COUNT = 300, SPRITE_SIDE = 96, FRAMES_PER_SECOND = 60, DECIMAL = 10 };

static uint32_t draw_number(uint32_t bound)
{
    static uint32_t seed = 1;
    seed = seed * 1664525 + 1013904223;
    return (seed >> 8) % bound;
}

/* A ball that fades towards its edge. */
static uint32_t sprite_pixel(int x, int y, const SDL_Surface *surface)
{
    const int radius = surface->w / 2;
    const int distance = (x - radius) * (x - radius) + (y - radius) * (y - radius);
    const uint32_t alpha = (uint32_t)SDL_max(0, 255 - 255 * distance / (radius * radius));
    return alpha << 24 | (uint32_t)(255 - x) << 16 | (uint32_t)(2 * y) << 8 | 0xc0;
}

/* A gradient with grain, which packs as badly as a painting does. */
static uint32_t background_pixel(int x, int y, const SDL_Surface *surface)
{
    const uint32_t gradient = (uint32_t)(x * 255 / surface->w << 16 | y * 255 / surface->h << 8);
    return 0xff000000 | (gradient ^ draw_number(16) * 0x010101);
}

static SDL_Texture *paint(SDL_Renderer *renderer, SDL_Point size, SDL_BlendMode mode,
                          uint32_t (*pixel)(int x, int y, const SDL_Surface *surface))
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 0, SDL_PIXELFORMAT_ARGB8888);
    if (!surface)
        exit(EXIT_FAILURE);
    for (int i = 0; i < size.x * size.y; i++)
        ((uint32_t *)surface->pixels)[i] = pixel(i % size.x, i / size.x, surface);
    SDL_SetSurfaceBlendMode(surface, mode);
    SDL_Texture *texture = SDL_CreateTextureFromSurface(renderer, surface);
    SDL_FreeSurface(surface);
    return texture;
}

static void play(SDL_Renderer *renderer, SDL_Point size, int frames)
{
    SDL_Texture *background = paint(renderer, size, SDL_BLENDMODE_NONE, background_pixel);
    SDL_Texture *ball =
        paint(renderer, (SDL_Point){SPRITE_SIDE, SPRITE_SIDE}, SDL_BLENDMODE_BLEND, sprite_pixel);
    SDL_Point starts[SPRITE_COUNT];
    for (int i = 0; i < SPRITE_COUNT; i++)
        starts[i] =
            (SDL_Point){(int)draw_number((uint32_t)size.x), (int)draw_number((uint32_t)size.y)};

    const uint64_t start_ms = SDL_GetTicks64();
    for (int frame = 0; frame < frames && !SDL_QuitRequested(); frame++) {
        SDL_RenderCopy(renderer, background, NULL, NULL);
        for (int i = 0; i < SPRITE_COUNT; i++)
            SDL_RenderCopy(
                renderer, ball, NULL,
                &(SDL_Rect){(starts[i].x + frame * (1 + i % 5)) % size.x - SPRITE_SIDE / 2,
                            (starts[i].y + frame * (1 + i % 3)) % size.y - SPRITE_SIDE / 2,
                            SPRITE_SIDE, SPRITE_SIDE});
        const uint64_t due_ms = start_ms + (uint64_t)(frame + 1) * 1000 / FRAMES_PER_SECOND;
        const uint64_t now_ms = SDL_GetTicks64();
        if (due_ms > now_ms)
            SDL_Delay((uint32_t)(due_ms - now_ms));
        SDL_RenderPresent(renderer);
    }
}

int main(int argc, char **argv)
{
    SDL_Window *window;
    SDL_Renderer *renderer;
    if (argc != 4 || SDL_Init(SDL_INIT_VIDEO) != 0)
        return EXIT_FAILURE;
    const SDL_Point size = {(int)strtol(argv[1], NULL, DECIMAL),
                            (int)strtol(argv[2], NULL, DECIMAL)};
    if (SDL_CreateWindowAndRenderer(size.x, size.y, 0, &window, &renderer) != 0)
        return EXIT_FAILURE;
    play(renderer, size, (int)strtol(argv[3], NULL, DECIMAL));
    SDL_Quit();
    return EXIT_SUCCESS;
}
