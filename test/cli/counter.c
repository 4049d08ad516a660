/* A small SDL game whose variable `frame` is the number of the iteration. It prints its arguments,
 * and reads the file `data` in its working folder. With BUG=KIND it goes wrong in iteration 7, as
 * `pixel`, `crash`, `raise`, `trap` or `hang`. With SPIN set, each frame spins until a thread has
 * worked. With LOAD set, it first sleeps for two iterations and a half while a timer runs. */
#ifdef WITH_HOOKS
#include <reprise/replace_sdl.h>
#else
#include <SDL.h>
#endif

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 8, FRAME_COUNT = 12, FRAME_MS = 10, BUG_FRAME = 7, LOAD_MS = 625 };

static volatile int frame, worked;

static int has_bug(const char *kind)
{
    const char *bug = getenv("BUG");
    return frame == BUG_FRAME && bug && strcmp(bug, kind) == 0;
}

static int work(void *user)
{
    (void)user;
    worked = frame + 1;
    return 0;
}

static void wait_for_worker(void)
{
    SDL_Thread *worker = SDL_CreateThread(work, "work", NULL);
    while (worked <= frame)
        continue;
    SDL_WaitThread(worker, NULL);
}

static Uint32 tick(Uint32 period_ms, void *user)
{
    (void)user;
    return period_ms;
}

static int read_data(void)
{
    FILE *file = fopen("data", "r");
    const int first = file ? fgetc(file) : 0;
    if (file)
        fclose(file);
    return first;
}

int main(int argc, char **argv)
{
#ifdef WITH_HOOKS
    rp_sdl_open_or_exit("counter", &argc, argv);
#endif
    for (int i = 1; i < argc; i++)
        fprintf(stderr, "> %s\n", argv[i]);
    const int colour = read_data() + argc;
    SDL_Init(SDL_INIT_VIDEO | SDL_INIT_TIMER);
    SDL_Window *window = SDL_CreateWindow("counter", 0, 0, SIDE, SIDE, 0);
    if (getenv("LOAD") && SDL_AddTimer(FRAME_MS, tick, NULL))
        SDL_Delay(LOAD_MS);
    while (frame < FRAME_COUNT) {
        if (getenv("SPIN"))
            wait_for_worker();
        if (has_bug("crash"))
            raise(SIGSEGV);
        if (has_bug("raise"))
            raise(SIGTRAP);
        if (has_bug("trap"))
            SDL_TriggerBreakpoint();
        while (has_bug("hang"))
            continue;
        SDL_FillRect(SDL_GetWindowSurface(window), NULL,
                     (Uint32)(colour + frame + has_bug("pixel")));
        SDL_Delay(FRAME_MS);
        frame++;
        SDL_UpdateWindowSurface(window);
    }
    SDL_DestroyWindow(window);
    SDL_Quit();
#ifdef WITH_HOOKS
    return (int)rp_sdl_close();
#else
    return EXIT_SUCCESS;
#endif
}
