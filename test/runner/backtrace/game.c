/* An SDL game that goes wrong in iteration 3, in the way that its argument names. The tests compile
 * it themselves, and find a line by its comment. */
#include <SDL.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <unistd.h>

void jump(void), insist(void), leap(void), descend(void), parse(void), smash(void), pace(void);

static pthread_mutex_t door = PTHREAD_MUTEX_INITIALIZER;
static pthread_mutex_t key = PTHREAD_MUTEX_INITIALIZER;
static sigjmp_buf safety;

static void misuse_sdl(void)
{
    SDL_Rect area;
    SDL_UnionRect((SDL_Rect *)16, &area, &area); /* the call of SDL */
}

static void *work(void *job)
{
    (*(void (**)(void))job)(); /* the job */
    return NULL;
}

static void on_worker(void (*job)(void))
{
    pthread_t worker;
    pthread_create(&worker, NULL, work, &job);
    pthread_join(worker, NULL);
}

static void *take_key_and_door(void *unused)
{
    pthread_mutex_lock(&key);
    pthread_mutex_lock(&door);
    return unused;
}

static void lock_up(void)
{
    pthread_t other;
    pthread_mutex_lock(&door);
    pthread_create(&other, NULL, take_key_and_door, NULL);
    SDL_Delay(1);
    pthread_mutex_lock(&key); /* the second lock */
}

static void wait_for_ever(void)
{
    pause(); /* the blocked call */
}

static void pace_deafly(void)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    pace();
}

static void leave(int number)
{
    _exit(number);
}

static void jump_with_handler(void)
{
    signal(SIGSEGV, leave);
    jump();
}

static void recover(int number)
{
    siglongjmp(safety, number);
}

static void jump_and_recover(void)
{
    signal(SIGSEGV, recover);
    if (sigsetjmp(safety, 1) == 0)
        jump();
    SDL_PumpEvents();
    SDL_Delay(300);
    insist();
}

static void do_nothing(void)
{
}

static const struct {
    const char *name;
    void (*play)(void);
} scenes[] = {
    {"jump", jump},        {"insist", insist},
    {"leap", leap},        {"descend", descend},
    {"parse", parse},      {"smash", smash},
    {"pace", pace},        {"sdl", misuse_sdl},
    {"deadlock", lock_up}, {"block", wait_for_ever},
    {"deaf", pace_deafly}, {"handler", jump_with_handler},
    {"sound", do_nothing}, {"recover", jump_and_recover},
};

/* game SCENE [worker | restart] */
int main(int argc, char **argv)
{
#ifdef REPRISE_REPLACE_SDL_H
    rp_sdl_open_or_exit("game", &argc, argv);
#endif
    const char *how = argc > 2 ? argv[2] : "";
    size_t scene = 0;
    while (strcmp(scenes[scene].name, argv[1]) != 0)
        scene++;
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window = SDL_CreateWindow("game", 0, 0, 32, 32, 0);
    SDL_GetWindowSurface(window);
    for (int frame = 0; frame < 5; frame++) {
        SDL_PumpEvents();
        if (frame == 1 && strcmp(how, "restart") == 0)
            execl(argv[0], argv[0], argv[1], (char *)NULL);
        if (frame == 3 && strcmp(how, "worker") == 0)
            on_worker(scenes[scene].play);
        else if (frame == 3)
            scenes[scene].play(); /* the scene */
        SDL_UpdateWindowSurface(window);
        SDL_Delay(10);
    }
    SDL_Quit();
    return 0;
}
