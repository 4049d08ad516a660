/* An SDL2 program that knows nothing of Reprise. It prints the nanoseconds that it takes to lock
 * and unlock a mutex of libc's and one of SDL's, and to hand over from one thread to another. */
#include <SDL.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { LOCKS = 5000000, HAND_OVERS = 40000 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static uint32_t handed; /* under the lock; the main thread goes on while it is even */

/* Reprise does not pin the system call itself. */
static double real_ns(void)
{
    struct timespec now;
    syscall(SYS_clock_gettime, CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static double time_libc_lock(void)
{
    const double start_ns = real_ns();
    for (uint32_t i = 0; i < LOCKS; i++) {
        pthread_mutex_lock(&lock);
        pthread_mutex_unlock(&lock);
    }
    return (real_ns() - start_ns) / LOCKS;
}

static double time_sdl_lock(void)
{
    SDL_mutex *mutex = SDL_CreateMutex();
    const double start_ns = real_ns();
    for (uint32_t i = 0; i < LOCKS; i++) {
        SDL_LockMutex(mutex);
        SDL_UnlockMutex(mutex);
    }
    const double taken_ns = real_ns() - start_ns;
    SDL_DestroyMutex(mutex);
    return taken_ns / LOCKS;
}

static void hand_over(uint32_t parity)
{
    for (uint32_t i = 0; i < HAND_OVERS / 2; i++) {
        pthread_mutex_lock(&lock);
        while (handed % 2 != parity)
            pthread_cond_wait(&changed, &lock);
        handed++;
        pthread_mutex_unlock(&lock);
        pthread_cond_signal(&changed);
    }
}

static void *hand_back(void *unused)
{
    hand_over(1);
    return unused;
}

/* The other thread is there from the start, since libc's locks are cheaper without one. */
int main(void)
{
    pthread_t other;
    if (SDL_Init(SDL_INIT_EVENTS) != 0 || pthread_create(&other, NULL, hand_back, NULL) != 0)
        return EXIT_FAILURE;
    SDL_Delay(10);
    const double libc_ns = time_libc_lock();
    const double sdl_ns = time_sdl_lock();
    const double start_ns = real_ns();
    hand_over(0);
    pthread_join(other, NULL);
    printf("measured %.1f %.1f %.0f\n", libc_ns, sdl_ns, (real_ns() - start_ns) / HAND_OVERS);
    SDL_Quit();
    return EXIT_SUCCESS;
}
