/* An SDL2 game whose colour depends on the clock, on entropy from before it starts SDL, and on a
 * key. With LOOKS_UP it finds SDL's functions with dlsym(), and with TOOLKIT it starts GTK first.
 */
#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <sys/random.h>
#include <time.h>

#ifdef LOOKS_UP
#define SDL(name) ((__typeof__(SDL_##name) *)dlsym(dlopen(SDL_LIBRARY, RTLD_NOW), "SDL_" #name))
#define SDL_LIBRARY "libSDL2-2.0.so.0"
#else
#define SDL(name) SDL_##name
#endif

enum { SIDE = 32, FRAME_MS = 10, RATE_HZ = 8000, BLOCK_FRAMES = 64 };

static Uint8 colour[3];

static void fill_sound(void *user, Uint8 *samples, int size)
{
    (void)user;
    memset(samples, colour[0], (size_t)size);
}

static void start_sound(void)
{
    SDL_AudioSpec format = {RATE_HZ, AUDIO_S16SYS, 1, .samples = BLOCK_FRAMES,
                            .callback = fill_sound};
    SDL(OpenAudio)(&format, NULL);
    SDL(PauseAudio)(SDL_FALSE);
}

static SDL_bool take_input(void)
{
    SDL_Event event;
    while (SDL(PollEvent)(&event)) {
        if (event.type == SDL_QUIT)
            return SDL_FALSE;
        if (event.type == SDL_KEYDOWN) {
            fprintf(stderr, "> key %c\n", event.key.keysym.sym);
            colour[1]++;
        }
    }
    return SDL_TRUE;
}

int main(void)
{
    fprintf(stderr, "> date %lld\n", (long long)time(NULL));
    if (getrandom(colour, sizeof colour, 0) < 0)
        return EXIT_FAILURE;
#ifdef TOOLKIT
    extern void gtk_init(int *argc, char ***argv);
    gtk_init(NULL, NULL);
#endif
    SDL(Init)(SDL_INIT_VIDEO | SDL_INIT_AUDIO);
    SDL_Window *window = SDL(CreateWindow)("game", 0, 0, SIDE, SIDE, 0);
    SDL_Renderer *renderer = SDL(CreateRenderer)(window, -1, 0);
    start_sound();
    while (take_input()) {
        colour[2] += (Uint8)SDL(GetTicks)();
        SDL(SetRenderDrawColor)(renderer, colour[0], colour[1], colour[2], SDL_ALPHA_OPAQUE);
        SDL(RenderClear)(renderer);
        SDL(Delay)(FRAME_MS);
        SDL(RenderPresent)(renderer);
    }
    SDL(Quit)();
    return EXIT_SUCCESS;
}
