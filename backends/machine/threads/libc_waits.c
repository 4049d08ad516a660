/* The waits of libc that another thread ends: conditions, semaphores, barriers and futexes. */
#include "backends/machine/clocks.h"
#include "backends/machine/threads/libc_common.h"
#include "backends/machine/threads/libc_locks.h"

#include <linux/futex.h>
#include <semaphore.h>
#include <stdarg.h>
#include <sys/syscall.h>

/* Where the GNU C library keeps a condition's clock and a barrier's count. */
enum { STEADY_CLOCK_BIT = 2, BARRIER_COUNT_WORD = 2 };

enum { SYSTEM_CALL_ARGUMENTS = 6 };

/* ---- Conditions ---- */

/* dlsym() of a C library before 2.36 finds the functions for a type that is long out of use. */
#define REAL_OF_CONDITION(function)                                                                \
    ((__typeof__(replaced_##function) *)find_real_version(&real_##function, #function,             \
                                                          "GLIBC_2.3.2"))

static void unlock_mutex(void *mutex)
{
    pthread_mutex_unlock(mutex);
}

/* A thread that is cancelled here has the mutex again. A release is a spurious wake-up. */
static int wait_on_condition(void *condition, void *mutex, clockid_t clock_id,
                             const struct timespec *until)
{
    if (until && !clocks_time_is_valid(until))
        return EINVAL;
    pthread_testcancel();
    thread_wait wait = {"a condition", condition, .unlock = unlock_mutex, .lock = mutex,
                        .is_cancellable = true};
    const wait_result waited = turns_wait(&wait, clocks_deadline_us(clock_id, until));
    const int result = libc_lock_again(mutex);
    pthread_testcancel();
    return result == 0 && waited == WAIT_TIMED_OUT ? ETIMEDOUT : result;
}

REPLACE(int, pthread_cond_wait, (pthread_cond_t * condition, pthread_mutex_t *mutex))
{
    return waits_in_turn(CALLER, condition)
               ? wait_on_condition(condition, mutex, 0, NULL)
               : REAL_OF_CONDITION(pthread_cond_wait)(condition, mutex);
}

REPLACE(int, pthread_cond_timedwait,
        (pthread_cond_t * condition, pthread_mutex_t *mutex, const struct timespec *until))
{
    if (!waits_in_turn(CALLER, condition))
        return REAL_OF_CONDITION(pthread_cond_timedwait)(condition, mutex, until);
    const bool is_steady = condition->__data.__wrefs & STEADY_CLOCK_BIT;
    return wait_on_condition(condition, mutex, is_steady ? CLOCK_MONOTONIC : CLOCK_REALTIME, until);
}

REPLACE(int, pthread_cond_clockwait,
        (pthread_cond_t * condition, pthread_mutex_t *mutex, clockid_t clock_id,
         const struct timespec *until))
{
    return waits_in_turn(CALLER, condition)
               ? wait_on_condition(condition, mutex, clock_id, until)
               : REAL(pthread_cond_clockwait)(condition, mutex, clock_id, until);
}

REPLACE(int, pthread_cond_signal, (pthread_cond_t * condition))
{
    turns_wake(condition, 1);
    return REAL_OF_CONDITION(pthread_cond_signal)(condition);
}

REPLACE(int, pthread_cond_broadcast, (pthread_cond_t * condition))
{
    turns_wake(condition, UINT32_MAX);
    return REAL_OF_CONDITION(pthread_cond_broadcast)(condition);
}

REPLACE(int, cnd_wait, (cnd_t * condition, mtx_t *mutex))
{
    return waits_in_turn(CALLER, condition)
               ? c11_result(wait_on_condition(condition, mutex, 0, NULL))
               : REAL(cnd_wait)(condition, mutex);
}

REPLACE(int, cnd_timedwait, (cnd_t * condition, mtx_t *mutex, const struct timespec *until))
{
    return waits_in_turn(CALLER, condition)
               ? c11_result(wait_on_condition(condition, mutex, CLOCK_REALTIME, until))
               : REAL(cnd_timedwait)(condition, mutex, until);
}

REPLACE(int, cnd_signal, (cnd_t * condition))
{
    turns_wake(condition, 1);
    return REAL(cnd_signal)(condition);
}

REPLACE(int, cnd_broadcast, (cnd_t * condition))
{
    turns_wake(condition, UINT32_MAX);
    return REAL(cnd_broadcast)(condition);
}

/* ---- Semaphores ---- */

REPLACE(int, sem_trywait, (sem_t * semaphore))
{
    count_call_of(CALLER);
    return REAL(sem_trywait)(semaphore);
}

static bool is_posted(const thread_wait *wait)
{
    int value;
    return sem_getvalue(wait->object, &value) == 0 && value > 0;
}

/* False where the real call has to follow. */
static bool wait_on_semaphore(const void *caller, sem_t *semaphore, clockid_t clock_id,
                              const struct timespec *until, int *result)
{
    if ((until && !clocks_time_is_valid(until)) || !waits_in_turn(caller, semaphore))
        return false;
    turns_give_way_to_lock_waits(semaphore);
    wait_result waited = WAIT_SATISFIED;
    while (waited == WAIT_SATISFIED) {
        pthread_testcancel();
        if ((*result = REAL(sem_trywait)(semaphore)) == 0)
            return true;
        thread_wait wait = {"a semaphore", semaphore, .test = is_posted, .is_cancellable = true};
        waited = turns_wait(&wait, clocks_deadline_us(clock_id, until));
    }
    errno = ETIMEDOUT;
    return waited == WAIT_TIMED_OUT;
}

REPLACE(int, sem_wait, (sem_t * semaphore))
{
    int result;
    return wait_on_semaphore(CALLER, semaphore, 0, NULL, &result) ? result
                                                                  : REAL(sem_wait)(semaphore);
}

REPLACE(int, sem_timedwait, (sem_t * semaphore, const struct timespec *until))
{
    int result;
    return wait_on_semaphore(CALLER, semaphore, CLOCK_REALTIME, until, &result)
               ? result
               : REAL(sem_timedwait)(semaphore, until);
}

REPLACE(int, sem_clockwait, (sem_t * semaphore, clockid_t clock_id, const struct timespec *until))
{
    int result;
    return wait_on_semaphore(CALLER, semaphore, clock_id, until, &result)
               ? result
               : REAL(sem_clockwait)(semaphore, clock_id, until);
}

/* ---- Barriers ---- */

REPLACE(int, pthread_barrier_wait, (pthread_barrier_t * barrier))
{
    if (!waits_in_turn(CALLER, barrier))
        return REAL(pthread_barrier_wait)(barrier);
    const unsigned count = ((const unsigned *)(const void *)barrier)[BARRIER_COUNT_WORD];
    if (turns_count_waits(barrier) + 1 == count) {
        turns_wake(barrier, UINT32_MAX);
        return PTHREAD_BARRIER_SERIAL_THREAD;
    }
    return turns_wait(&(thread_wait){"a barrier", .object = barrier}, NEVER) == WAIT_RELEASED
               ? REAL(pthread_barrier_wait)(barrier)
               : 0;
}

/* ---- Futexes, on which the futures and atomic waits of C++ and the locks of Rust stand ---- */

static bool has_other_value(const thread_wait *wait)
{
    return *(const volatile uint32_t *)wait->object != wait->value;
}

static uint64_t futex_deadline_us(int operation, const struct timespec *timeout)
{
    if (timeout && (operation & FUTEX_CMD_MASK) == FUTEX_WAIT)
        return clocks_deadline_after_us(timeout);
    return clocks_deadline_us(operation & FUTEX_CLOCK_REALTIME ? CLOCK_REALTIME : CLOCK_MONOTONIC,
                              timeout);
}

static long wait_on_futex(void *word, int operation, uint32_t value, const struct timespec *timeout)
{
    thread_wait wait = {"a future or an atomic value", word, value, .test = has_other_value};
    if (has_other_value(&wait))
        errno = EAGAIN;
    else if (timeout && !clocks_time_is_valid(timeout))
        errno = EINVAL;
    else if (turns_wait(&wait, futex_deadline_us(operation, timeout)) == WAIT_TIMED_OUT)
        errno = ETIMEDOUT;
    else
        return 0;
    return -1;
}

/* Like libc's own, it takes all six arguments, however many were given. */
__attribute__((no_sanitize("address"))) long replaced_syscall(long number, ...);

/* NOLINTBEGIN(performance-no-int-to-ptr): a system call takes addresses as numbers */
REPLACE(long, syscall, (long number, ...))
{
    long given[SYSTEM_CALL_ARGUMENTS];
    va_list arguments;
    va_start(arguments, number);
    for (size_t i = 0; i < SYSTEM_CALL_ARGUMENTS; i++)
        given[i] = va_arg(arguments, long);
    va_end(arguments);

    void *word = (void *)given[0];
    const int command = number == SYS_futex ? (int)given[1] & FUTEX_CMD_MASK : -1;
    if ((command == FUTEX_WAIT || command == FUTEX_WAIT_BITSET) && waits_in_turn(CALLER, word))
        return wait_on_futex(word, (int)given[1], (uint32_t)given[2], (const void *)given[3]);
    const bool wakes = command == FUTEX_WAKE || command == FUTEX_WAKE_BITSET;
    const long woken = wakes ? turns_wake(word, (uint32_t)given[2]) : 0;
    return woken +
           REAL(syscall)(number, given[0], given[1], given[2], given[3], given[4], given[5]);
}
/* NOLINTEND(performance-no-int-to-ptr) */

const import_replacement libc_wait_replacements[] = {
    REPLACEMENT(pthread_cond_wait),
    REPLACEMENT(pthread_cond_timedwait),
    REPLACEMENT(pthread_cond_clockwait),
    REPLACEMENT(pthread_cond_signal),
    REPLACEMENT(pthread_cond_broadcast),
    REPLACEMENT(cnd_wait),
    REPLACEMENT(cnd_timedwait),
    REPLACEMENT(cnd_signal),
    REPLACEMENT(cnd_broadcast),
    REPLACEMENT(sem_trywait),
    REPLACEMENT(sem_wait),
    REPLACEMENT(sem_timedwait),
    REPLACEMENT(sem_clockwait),
    REPLACEMENT(pthread_barrier_wait),
    REPLACEMENT(syscall),
    {0},
};
