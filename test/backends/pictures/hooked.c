/* A game that opens a run and renames none of its calls: `hooked COLOUR [calls|texture DIGIT]`.
 * It takes its sprite from the library in $PLUG_IN, if that is set. */
#include "test/support/either_sdl.h"

#include <dlfcn.h>
#include <reprise/sdl.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

/* Of a library that knows nothing of Reprise. */
SDL_Texture *load_sprite(SDL_Renderer *renderer, Uint32 colour);

/* A counter of its own calls in the corner, and one that is part of a larger texture. */
static void draw_counters(SDL_Renderer *renderer, int digit, bool is_in_texture)
{
    static Uint32 pixels[32 * 32];
    if (!is_in_texture) {
        SDL_RenderFillRect(renderer, AREA(digit, 0, 2, 2));
        return;
    }
    pixels[digit] = 0xffffffff;
    SDL_Texture *layer =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, 32, 32);
    SDL_SetTextureBlendMode(layer, SDL_BLENDMODE_BLEND);
    SDL_UpdateTexture(layer, NULL, pixels, 32 * 4);
    SDL_RenderCopy(renderer, layer, NULL, NULL);
    SDL_DestroyTexture(layer);
}

int main(int argc, char **argv)
{
    SDL_Window *window;
    SDL_Renderer *renderer;
    rp_system *run = rp_sdl_open_or_exit("game", &argc, argv);
    SDL_Init(SDL_INIT_VIDEO);
    SDL_CreateWindowAndRenderer(96, 96, getenv("OPENGL_FLAG") ? SDL_WINDOW_OPENGL : 0, &window,
                                &renderer);
    SDL_RenderSetLogicalSize(renderer, 32, 32);
    __typeof__(load_sprite) *load = load_sprite;
    if (getenv("PLUG_IN"))
        *(void **)&load = dlsym(dlopen(getenv("PLUG_IN"), RTLD_LAZY), "load_sprite");
    SDL_Texture *sprite = load(renderer, (Uint32)strtoul(argv[1], NULL, 16));
    if (argc > 3)
        rp_exclude(run, 0, 0, 8, 2);
    for (int frame = 0; frame < 5; frame++) {
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
        SDL_RenderClear(renderer);
        SDL_RenderCopy(renderer, sprite, NULL, AREA(8, 8, 8, 8));
        SDL_SetRenderDrawColor(renderer, 255, 255, 255, 255);
        if (argc > 3)
            draw_counters(renderer, (int)strtol(argv[3], NULL, 10),
                          strcmp(argv[2], "texture") == 0);
        usleep(10000);
        SDL_RenderPresent(renderer);
    }
    struct timeval now;
    gettimeofday(&now, NULL);
    if (getenv("TELL_TIME"))
        fprintf(stderr, "> %u ms, %lld\n> %lld\n", SDL_GetTicks(), (long long)now.tv_sec,
                (long long)time(NULL));
    SDL_DestroyRenderer(renderer);
    SDL_Quit();
    return (int)rp_sdl_close();
}
