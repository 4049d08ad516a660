/* Sleeps as a wait with a deadline, and has a thread for each kind of callback. */
#include "backends/machine/threads/timing.h"

#include "backends/machine/threads/lifetime.h"
#include "backends/machine/threads/sharing.h"
#include "common/list.h"

#include <signal.h>

static bool is_run_over(const thread_wait *wait)
{
    (void)wait;
    return threads.system->over;
}

/* The end of the run cuts a leader's sleep short, so that it gets to its next poll and quits. */
static void sleep_in_turn(uint64_t duration_us, bool is_delay)
{
    sharing_count_calls(0);
    game_thread *self = current_thread;
    rp_system *system = threads.system;
    if (!self)
        return;
    if (system && threads.first == self && !self->next) {
        thread_rest(self);
        threads.support->pass_time(system, duration_us, is_delay);
        return;
    }
    const bool ends_with_run = system && !system->over && self->role == ROLE_LEADER;
    thread_wait wait = {"the clock", .test = ends_with_run ? is_run_over : NULL,
                        .is_cancellable = true, .is_delay = is_delay};
    const uint64_t now_us = threads_now_us();
    turns_wait(&wait, duration_us < NEVER - now_us ? now_us + duration_us : NEVER);
}

static void *run_callbacks(void *thread)
{
    game_thread *self = thread;
    library_depth++;
    lifetime_begin(self);
    while (current_thread) {
        threads.support->run_callback(threads.system, self->callbacks);
        turns_wait(&(thread_wait){.is_for_callback = true}, NEVER);
    }
    threads.end_callback_thread();
    return NULL;
}

static bool has_thread_for(callback_kind kind)
{
    threads_lock();
    const game_thread *thread = threads.first;
    while (thread && (thread->role != ROLE_CALLBACK || thread->callbacks != kind))
        thread = thread->next;
    threads_unlock();
    return thread != NULL;
}

/* As with SDL's own threads, a signal from outside goes to one of the game's. */
static void expect_callbacks(callback_kind kind)
{
    static const int outside_signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGPIPE,
                                          SIGALRM, SIGTERM, SIGCHLD, SIGWINCH};
    game_thread *added = has_thread_for(kind) ? NULL : lifetime_add(ROLE_CALLBACK);
    if (!added)
        return;
    added->callbacks = kind;
    sigset_t blocked, earlier;
    sigemptyset(&blocked);
    for (size_t i = 0; i < COUNT_OF(outside_signals); i++)
        sigaddset(&blocked, outside_signals[i]);

    pthread_t thread;
    library_depth++;
    pthread_sigmask(SIG_BLOCK, &blocked, &earlier);
    const bool is_started = pthread_create(&thread, NULL, run_callbacks, added) == 0;
    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
    lifetime_started(added, is_started ? (uintptr_t)thread : 0);
    if (is_started)
        pthread_detach(thread);
    library_depth--;
}

static void finish_callbacks(void)
{
    if (current_thread && (threads.first != current_thread || current_thread->next))
        turns_wait(&(thread_wait){.is_woken = true, .is_urgent = true}, NEVER);
}

const thread_hooks timing_hooks = {sleep_in_turn, expect_callbacks, finish_callbacks,
                                   sharing_end_frame};
