/* Makes a small program from the seed in the scene's word, and runs it. Its threads race for one
 * value through every kind of wait, and none can wait for ever. */
#include "test/backends/threads/game.h"

#include <semaphore.h>

enum { MOST_THREADS = 5, STEPS = 40, LOCK_COUNT = 3 };

typedef struct step {
    uint32_t kind, amount;
} step;

static step programs[MOST_THREADS][STEPS];
static pthread_mutex_t locks[LOCK_COUNT];
static pthread_rwlock_t table = PTHREAD_RWLOCK_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static sem_t tokens;
static atomic_uint history, frame_count, running;

static void note(uint32_t value)
{
    history = history * 31 + value;
}

static struct timespec after_us(uint32_t duration_us)
{
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += duration_us * 1000L;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    return until;
}

static void compute(uint32_t amount)
{
    note(work(amount % 8, history));
}

static void nap(uint32_t amount)
{
    usleep(amount % 9000);
}

static void nap_with_lock(uint32_t amount)
{
    pthread_mutex_lock(&locks[amount % LOCK_COUNT]);
    nap(amount);
    pthread_mutex_unlock(&locks[amount % LOCK_COUNT]);
}

static void try_lock(uint32_t amount)
{
    const int error = pthread_mutex_trylock(&locks[amount % LOCK_COUNT]);
    note((uint32_t)error);
    if (!error)
        pthread_mutex_unlock(&locks[amount % LOCK_COUNT]);
}

static void use_table(uint32_t amount)
{
    (amount % 3 ? pthread_rwlock_rdlock : pthread_rwlock_wrlock)(&table);
    nap(amount / 4);
    pthread_rwlock_unlock(&table);
}

static void wait_for_change(uint32_t amount)
{
    const struct timespec until = after_us(amount % 20000);
    pthread_mutex_lock(&locks[0]);
    note((uint32_t)pthread_cond_timedwait(&changed, &locks[0], &until));
    pthread_mutex_unlock(&locks[0]);
}

static void signal_change(uint32_t amount)
{
    (amount % 2 ? pthread_cond_signal : pthread_cond_broadcast)(&changed);
}

static void use_token(uint32_t amount)
{
    const struct timespec until = after_us(amount % 12000);
    note((uint32_t)(amount % 2 ? sem_post(&tokens) : sem_timedwait(&tokens, &until)));
}

static void call_often(uint32_t amount)
{
    for (uint32_t i = 0; i < amount % 12000; i++)
        try_lock(i);
    sched_yield();
}

static void spin_for_frame(uint32_t amount)
{
    const uint32_t seen = frame_count;
    while (amount % 4 == 0 && frame_count == seen)
        continue;
}

static void *compute_apart(void *unused)
{
    compute(history);
    return unused;
}

static void start_another(uint32_t amount)
{
    const pthread_t thread = spawn(compute_apart, NULL);
    nap(amount % 2 * amount);
    pthread_join(thread, NULL);
}

static void (*const kinds[])(uint32_t amount) = {
    compute,       nap,       nap_with_lock, try_lock,       use_table,    wait_for_change,
    signal_change, use_token, call_often,    spin_for_frame, start_another};

static void *run_program(void *program)
{
    for (const step *next = program; next < (const step *)program + STEPS; next++) {
        kinds[next->kind](next->amount);
        note(next->amount + SDL_GetTicks());
    }
    running--;
    return NULL;
}

static uint32_t draw(uint64_t *seed)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 33);
}

void play_generated(void)
{
    uint64_t seed = (uint64_t)SDL_atoi(scene_word);
    pthread_t threads[MOST_THREADS];
    const uint32_t count = 2 + draw(&seed) % (MOST_THREADS - 1);
    running = count;
    sem_init(&tokens, false, 0);
    for (uint32_t i = 0; i < count; i++) {
        for (size_t j = 0; j < STEPS; j++) {
            programs[i][j].kind = draw(&seed) % SDL_arraysize(kinds);
            programs[i][j].amount = draw(&seed);
        }
    }
    for (uint32_t i = 0; i < count; i++)
        threads[i] = spawn(run_program, programs[i]);
    for (; running > 0; frame_count++)
        frame(history);
    for (uint32_t i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    frame(history);
    say("%08x", history);
}
