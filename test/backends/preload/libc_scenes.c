/* Scenes about clocks, entropy, threads and the home. */
#include "test/backends/preload/game.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <sys/random.h>
#include <sys/select.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum { TEXT_SIZE = 512 };

static void read_clocks(void)
{
    struct timespec steady;
    struct timeval wall;
    clock_gettime(CLOCK_MONOTONIC, &steady);
    gettimeofday(&wall, NULL);
    const time_t date = time(NULL);
    show("date %ld hour %d wall %ld steady %ld clock %ld", (long)date, localtime(&date)->tm_hour,
         (long)wall.tv_usec, steady.tv_nsec / 1000, (long)clock());
}

static void read_clock_starts(void)
{
    struct timespec steady;
    struct timespec processor;
    clock_gettime(CLOCK_MONOTONIC, &steady);
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &processor);
    show("steady %ld processor %ld", (long)steady.tv_sec, (long)processor.tv_sec);
}

static void sleep_in_every_way(void)
{
    struct timespec until;
    sleep(100);
    usleep(1);
    nanosleep(&(struct timespec){0, 20000}, NULL);
    select(0, NULL, NULL, NULL, &(struct timeval){0, 300});
    poll(NULL, 0, 4);
    clock_gettime(CLOCK_MONOTONIC, &until);
    until.tv_nsec += 50000000;
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
    read_clocks();
}

static void draw_entropy(void)
{
    unsigned drawn[4] = {0};
    const int descriptor = open("/dev/urandom", O_RDONLY);
    FILE *file = fopen("/dev/random", "rb");
    if (!file || getrandom(&drawn[0], sizeof *drawn, 0) < 0 ||
        getentropy(&drawn[1], sizeof *drawn) != 0 ||
        read(descriptor, &drawn[2], sizeof *drawn) < 0 || !fread(&drawn[3], sizeof *drawn, 1, file))
        abort();
    close(descriptor);
    fclose(file);
    for (size_t i = 0; i < SDL_arraysize(drawn); i++)
        show("drawn %u", drawn[i]);
    srand((unsigned)time(NULL) ^ (unsigned)getpid());
    show("drawn %d", rand());
    show("alive %d", kill(getpid(), 0) == 0);
}

static void use_driver(void)
{
    long (*work)(void) = NULL;
    *(void **)&work = dlsym(dlopen(argument, RTLD_NOW), "driver_work");
    srand(1);
    const int expected = rand();
    srand(1);
    show("real date %d", work() > time(NULL));
    show("undisturbed %d", rand() == expected);
    show("ticks %u", SDL_GetTicks());
}

static int read_ticks(void *user)
{
    (void)user;
    return (int)SDL_GetTicks();
}

static void run_thread(void)
{
    SDL_WaitThread(SDL_CreateThread(read_ticks, "reader", NULL), NULL);
}

static void count_starts_in(const char *folder)
{
    char path[TEXT_SIZE];
    char text[TEXT_SIZE] = "";
    snprintf(path, sizeof path, "%s/starts", folder);
    FILE *file = fopen(path, "a+");
    if (!file)
        abort();
    show("starts '%s'", fgets(text, sizeof text, file) ? text : "");
    fputs("x", file);
    fclose(file);
}

static void count_starts(void)
{
    char *folder = SDL_GetPrefPath("", "game");
    count_starts_in(folder);
    SDL_free(folder);
    const char *home = getenv("HOME");
    show("one home %d", home && strcmp(getpwuid(getuid())->pw_dir, home) == 0);
}

const scene libc_scenes[] = {
    {"clocks", read_clocks, .frame = read_clocks},
    {"starts", .start = read_clock_starts},
    {"sleeps", .start = sleep_in_every_way},
    {"entropy", draw_entropy, .start = draw_entropy},
    {"driver", .start = use_driver},
    {"thread", .start = run_thread},
    {"home", .before_sdl = count_starts},
    {0},
};
