/* An SDL2 program that knows nothing of Reprise, and goes wrong as its arguments say:
 *
 *     FRAME:DEED    does one of `deeds` at the start of that frame
 *     on-crash=HOW  has a handler for SIGSEGV, which goes on with exit, _exit, raise or present,
 *                   or jumps to the next frame or to an exit
 *     late          installs it through dlsym(), as a library that is loaded later would
 *     on-stop=HOW   has one for SIGTERM and SIGINT, which sets a flag, calls exit, or saves slowly
 *     guarded       writes to a protected page in each frame, which its handler then allows
 *     width=N       of its window
 *
 * It installs its handlers after SDL_Init(), and ends after 20 frames unless it is `endless`. */
#include <SDL.h>
#include <dlfcn.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { FRAMES = 20, FRAME_MS = 5, SIDE = 32, PAGE = 4096, LARGE_BLOCK = 5000, SAVING_S = 3 };

enum { SMALL_SIZES = 256, CACHED_BLOCKS = 8 };

static char **arguments;
static SDL_Window *window;
static volatile sig_atomic_t is_stopped;
static char *guarded_page;
static sigjmp_buf after_crash;

/* What follows the word in an argument, or NULL. */
static const char *option(const char *word)
{
    for (char **argument = arguments + 1; *argument; argument++) {
        if (strncmp(*argument, word, strlen(word)) == 0)
            return *argument + strlen(word);
    }
    return NULL;
}

static void say(const char *line)
{
    if (write(STDERR_FILENO, line, strlen(line)) < 0)
        abort();
}

/* NOLINTBEGIN(bugprone-signal-handler,cert-sig30-c,cert-msc54-cpp): as games do it */
static void on_crash(int number)
{
    say("own handler\n");
    if (option("on-crash=present"))
        SDL_UpdateWindowSurface(window);
    if (option("on-crash=jump"))
        siglongjmp(after_crash, true);
    if (option("on-crash=_exit"))
        _exit(0);
    if (!option("on-crash=raise"))
        exit(0);
    signal(number, SIG_DFL);
    raise(number);
}

static void on_stop(int number)
{
    (void)number;
    say("own handler\n");
    is_stopped = true;
    if (option("on-stop=exit"))
        exit(0);
}

static void on_guarded_write(int number, siginfo_t *info, void *machine)
{
    (void)machine;
    if (info->si_addr == guarded_page)
        mprotect(guarded_page, PAGE, PROT_READ | PROT_WRITE);
    else
        signal(number, SIG_DFL);
}
/* NOLINTEND(bugprone-signal-handler,cert-sig30-c,cert-msc54-cpp) */

__attribute__((no_sanitize("undefined", "address"))) static void crash(void)
{
    static volatile int *volatile nowhere;
    *nowhere = 1; // NOLINT(clang-analyzer-core.NullDereference): that is the fault
}

static void *crash_or_idle(void *crashes)
{
    if (crashes)
        crash();
    pause();
    return NULL;
}

static void start_crashing_thread(void)
{
    pthread_t thread;
    pthread_create(&thread, NULL, crash_or_idle, window);
}

/* With a second thread, malloc() takes locks, and notices this while it holds one. The
 * thread's cache of small blocks is emptied first, so that any further call needs that lock. */
static void free_twice(void)
{
    pthread_t thread;
    pthread_create(&thread, NULL, crash_or_idle, NULL);
    static void *volatile small_blocks[SMALL_SIZES][CACHED_BLOCKS];
    for (size_t size = 0; size < SMALL_SIZES; size++) {
        for (size_t i = 0; i < CACHED_BLOCKS; i++)
            small_blocks[size][i] = malloc(size);
    }
    void *volatile blocks[] = {malloc(LARGE_BLOCK), malloc(LARGE_BLOCK)};
    free(small_blocks[0][0] ? blocks[0] : NULL);
    free(blocks[0]); // NOLINT(clang-analyzer-unix.Malloc): that is the fault
}

static void give_up(void)
{
    exit(EXIT_FAILURE);
}

static void quit(void)
{
    exit(EXIT_SUCCESS);
}

static void stop_itself(void)
{
    raise(SIGINT);
}

static void announce(void)
{
    say("running\n");
}

static const struct {
    const char *name;
    void (*function)(void);
} deeds[] = {{"crash", crash},     {"thread", start_crashing_thread},
             {"free", free_twice}, {"give-up", give_up},
             {"quit", quit},       {"announce", announce},
             {"stop", stop_itself}};

static void act(long frame)
{
    for (size_t i = 0; i < SDL_arraysize(deeds); i++) {
        char word[SIDE];
        snprintf(word, sizeof word, "%ld:%s", frame, deeds[i].name);
        if (option(word))
            deeds[i].function();
    }
    if (guarded_page && frame > 0) {
        mprotect(guarded_page, PAGE, PROT_NONE);
        *(volatile char *)guarded_page = 1;
    }
}

static void try_to_act(long frame)
{
    if (sigsetjmp(after_crash, true) == 0)
        act(frame);
    else if (option("on-crash=jump-out"))
        give_up();
}

static void install_handlers(void)
{
    __typeof__(signal) *install = signal;
    if (option("late"))
        *(void **)&install = dlsym(RTLD_DEFAULT, "signal");
    if (option("on-crash="))
        install(SIGSEGV, on_crash);
    if (option("on-stop=")) {
        signal(SIGTERM, on_stop);
        signal(SIGINT, on_stop);
    }
    if (option("guarded")) {
        guarded_page = mmap(NULL, PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        sigaction(SIGSEGV,
                  &(struct sigaction){.sa_sigaction = on_guarded_write, .sa_flags = SA_SIGINFO},
                  NULL);
    }
}

int main(int argc, char **argv)
{
    (void)argc;
    arguments = argv;
    SDL_Init(SDL_INIT_VIDEO);
    install_handlers();
    const char *width = option("width=");
    window =
        SDL_CreateWindow("troubled", 0, 0, width ? (int)strtol(width, NULL, 10) : SIDE, SIDE, 0);
    SDL_Surface *surface = SDL_GetWindowSurface(window);
    for (long frame = 0; surface && !is_stopped && (frame < FRAMES || option("endless")); frame++) {
        for (SDL_Event event; SDL_PollEvent(&event);)
            is_stopped |= event.type == SDL_QUIT;
        try_to_act(frame);
        SDL_Delay(option("no-delay") ? 0 : FRAME_MS);
        SDL_FillRect(surface, NULL, is_stopped ? 0 : (Uint32)frame + 1);
        SDL_UpdateWindowSurface(window);
    }
    if (option("on-stop=save")) {
        syscall(SYS_nanosleep, &(struct timespec){.tv_sec = SAVING_S}, NULL); /* in real time */
        say("saved\n");
    }
    if (option("end:crash"))
        crash();
    SDL_Quit();
    return surface ? EXIT_SUCCESS : EXIT_FAILURE;
}
