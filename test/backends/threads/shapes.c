/* The ways in which games use threads. Each picture depends on the order in which they ran. */
#include "test/backends/threads/game.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static uint32_t shared; /* under the lock */
static atomic_uint flag, answer;

static void mix_in(uint32_t value)
{
    pthread_mutex_lock(&lock);
    shared = shared * 31 + value;
    pthread_mutex_unlock(&lock);
}

static uint32_t look(void)
{
    pthread_mutex_lock(&lock);
    const uint32_t seen = shared;
    pthread_mutex_unlock(&lock);
    return seen;
}

static void show_shared(void)
{
    for (int i = 0; i < FRAMES; i++)
        frame(look());
}

/* ---- A loading screen ---- */

static int load(void *done)
{
    for (uint32_t part = 0; part < 5; part++) {
        answer += work(30, part);
        SDL_Delay(21);
    }
    SDL_AtomicSet(done, true);
    return 0;
}

static void loading(void)
{
    static SDL_atomic_t done;
    SDL_DetachThread(SDL_CreateThread(load, "load", &done));
    for (uint32_t turn = 0; !SDL_AtomicGet(&done); turn++)
        frame(turn);
    frame(answer);
}

/* ---- A pool, whose results count in the order in which they arrive ---- */

static void *take_jobs(void *jobs)
{
    for (;;) {
        SDL_SemWait(jobs);
        const uint32_t job = flag++;
        const uint32_t result = work(1 + job * 7 % 5, job);
        usleep(job * 3700 % 23000);
        mix_in(result);
    }
    return NULL;
}

static void pool(void)
{
    SDL_sem *jobs = SDL_CreateSemaphore(0);
    for (int i = 0; i < SDL_GetCPUCount(); i++)
        pthread_detach(spawn(take_jobs, jobs));
    for (int i = 0; i < FRAMES; i++) {
        for (int job = 0; job < 3; job++)
            SDL_SemPost(jobs);
        frame(look());
    }
}

/* ---- Rules, or drawing, on a thread of their own ---- */

static void *tick(void *unused)
{
    while (!flag) {
        mix_in(work(3, SDL_GetTicks()));
        SDL_Delay(7);
    }
    return unused;
}

static void rules(void)
{
    const pthread_t ticking = spawn(tick, NULL);
    show_shared();
    flag = true;
    pthread_join(ticking, NULL);
}

static int draw(void *unused)
{
    (void)unused;
    show_shared();
    flag = true;
    return 0;
}

static void drawing(void)
{
    SDL_Thread *painter = SDL_CreateThread(draw, "draw", NULL);
    tick(NULL);
    SDL_WaitThread(painter, NULL);
}

/* ---- The audio callback sets the pace, or shares a lock ---- */

static void count_block(void *unused, Uint8 *out, int size)
{
    (void)unused;
    pthread_mutex_lock(&lock);
    shared = work(1, shared);
    memset(out, (int)shared, (size_t)size);
    flag++;
    pthread_cond_signal(&changed);
    pthread_mutex_unlock(&lock);
}

static void paced(void)
{
    const sound_device device = open_sound(44100, 2, 512, count_block);
    for (uint32_t i = 0; i < FRAMES; i++) {
        pthread_mutex_lock(&lock);
        while (flag < 2 * i)
            pthread_cond_wait(&changed, &lock);
        pthread_mutex_unlock(&lock);
        present(look());
    }
    SDL_CloseAudioDevice(device);
}

static void shared_lock(void)
{
    const sound_device device = open_sound(44100, 2, 512, count_block);
    for (int i = 0; i < FRAMES; i++) {
        pthread_mutex_lock(&lock);
        frame(shared);
        pthread_mutex_unlock(&lock);
        SDL_LockAudioDevice(device);
        SDL_Delay(13);
        SDL_UnlockAudioDevice(device);
    }
    SDL_CloseAudioDevice(device);
}

/* ---- Busy waits ---- */

static SDL_atomic_t asked, answered;

static void *answer_with_calls(void *unused)
{
    for (int i = 1; i <= FRAMES / 4; i++) {
        while (SDL_AtomicGet(&asked) != i)
            sched_yield();
        answer = work(5, SDL_GetTicks());
        SDL_Delay(3);
        SDL_AtomicSet(&answered, i);
    }
    return unused;
}

static void busy_with_calls(void)
{
    const pthread_t worker = spawn(answer_with_calls, NULL);
    for (int i = 1; i <= FRAMES / 4; i++) {
        uint32_t rounds = 0;
        SDL_AtomicSet(&asked, i);
        while (SDL_AtomicGet(&answered) != i)
            rounds++;
        frame(answer + rounds);
    }
    pthread_join(worker, NULL);
}

static void *answer_without_calls(void *unused)
{
    for (uint32_t i = 1; i <= FRAMES / 4; i++) {
        while (flag != 2 * i - 1)
            continue;
        answer = work(5, SDL_GetTicks());
        SDL_Delay(3);
        flag++;
    }
    return unused;
}

static void busy_without_calls(void)
{
    const pthread_t worker = spawn(answer_without_calls, NULL);
    for (uint32_t i = 1; i <= FRAMES / 4; i++) {
        flag++;
        while (flag != 2 * i)
            continue;
        frame(answer + SDL_GetTicks());
    }
    pthread_join(worker, NULL);
}

static void busy_for_sound(void)
{
    const sound_device device = open_sound(44100, 2, 512, count_block);
    for (uint32_t i = 1; i <= FRAMES / 4; i++) {
        while (flag < 3 * i)
            continue;
        present(look() + SDL_GetTicks());
    }
    SDL_CloseAudioDevice(device);
}

/* Which of the two it sees first must not depend on where in its loop it was stopped. */
static void *watch_two(void *unused)
{
    for (uint32_t seen = 0; seen < FRAMES / 2;) {
        if (atomic_exchange(&flag, 0))
            mix_in(work(1, ++seen));
        if (atomic_exchange(&answer, 0))
            mix_in(++seen);
    }
    return unused;
}

static void busy_for_two(void)
{
    const pthread_t worker = spawn(watch_two, NULL);
    for (int i = 0; i < FRAMES / 4; i++) {
        frame(look());
        flag = answer = true;
    }
    pthread_join(worker, NULL);
    frame(look());
}

/* ---- Threads that never wait, or never end ---- */

static void *think(void *unused)
{
    for (uint32_t thought = work(1, 0); !flag; thought++)
        mix_in(thought);
    return unused;
}

static void never_waits(void)
{
    const pthread_t thinkers[] = {spawn(think, NULL), spawn(think, NULL)};
    show_shared();
    flag = true;
    for (size_t i = 0; i < SDL_arraysize(thinkers); i++)
        pthread_join(thinkers[i], NULL);
}

static void *bounce(void *side)
{
    pthread_mutex_lock(&lock);
    for (const uint32_t step = work(1, 0) | 1;; shared += step) {
        pthread_cond_signal(&changed);
        while (shared % 2 != (side != NULL))
            pthread_cond_wait(&changed, &lock);
    }
    return NULL;
}

static void pair_never_waits(void)
{
    pthread_detach(spawn(bounce, NULL));
    pthread_detach(spawn(bounce, &lock));
    for (int i = 0; i < FRAMES / 6; i++)
        frame(look());
}

static void running_at_exit(void)
{
    pthread_detach(spawn(tick, NULL));
    pthread_detach(spawn(think, NULL));
    show_shared();
}

const scene shape_scenes[] = {
    {"loading", loading},
    {"pool", pool},
    {"rules", rules},
    {"drawing", drawing},
    {"paced", paced},
    {"shared-lock", shared_lock},
    {"busy-with-calls", busy_with_calls},
    {"busy-without-calls", busy_without_calls},
    {"busy-for-sound", busy_for_sound},
    {"busy-for-two", busy_for_two},
    {"never-waits", never_waits},
    {"pair-never-waits", pair_never_waits},
    {"running-at-exit", running_at_exit},
    {0},
};
