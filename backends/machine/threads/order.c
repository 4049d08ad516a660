/* The fixed rule: a callback that is due, then the thread that has waited longest, and only then
 * the clock. */
#include "backends/machine/threads/order.h"

#include "backends/machine/threads/task.h"

bool order_is_satisfied(const game_thread *thread)
{
    const thread_wait *wait = thread->wait;
    return wait->is_woken || (wait->test && wait->test(wait)) ||
           (wait->is_cancellable && thread->is_cancelled);
}

uint64_t order_deadline_us(const game_thread *thread)
{
    if (!thread->wait)
        return NEVER;
    if (!thread->wait->is_for_callback)
        return thread->wait->deadline_us;
    const uint64_t due_us = threads.support->callback_due_us(threads.system, thread->callbacks);
    return due_us == NEVER ? NEVER : current_machine.early_us + due_us;
}

bool order_is_ready(const game_thread *thread)
{
    return thread->wait &&
           (order_is_satisfied(thread) || order_deadline_us(thread) <= threads_now_us());
}

/* The lowest goes first. */
static uint64_t rank_of(const game_thread *thread)
{
    if (thread->wait->is_for_callback)
        return thread->callbacks;
    return CALLBACK_KIND_COUNT + (thread->wait->is_urgent ? 0 : thread->wait->number);
}

static game_thread *first_ready(void)
{
    game_thread *first = NULL;
    for (game_thread *thread = threads.first; thread; thread = thread->next) {
        if (order_is_ready(thread) && (!first || rank_of(thread) < rank_of(first)))
            first = thread;
    }
    return first;
}

/* Another of the game's threads may have woken it, as through a pipe. The clock waits for it. */
static game_thread *first_unblocked(void)
{
    game_thread *thread = threads.first;
    while (thread && (thread->absence != ABSENT_BLOCKED || task_is_asleep(thread->task)))
        thread = thread->next;
    return thread;
}

static game_thread *first_due(void)
{
    game_thread *first = NULL;
    uint64_t first_us = NEVER;
    for (game_thread *thread = threads.first; thread; thread = thread->next) {
        const uint64_t deadline_us = order_deadline_us(thread);
        if (deadline_us < first_us ||
            (first && deadline_us == first_us && rank_of(thread) < rank_of(first))) {
            first = thread;
            first_us = deadline_us;
        }
    }
    return first;
}

game_thread *order_next(void)
{
    game_thread *next = first_ready();
    if (!next)
        next = first_unblocked();
    return next || order_is_circular() ? next : first_due();
}

game_thread *order_awaited(const game_thread *thread)
{
    const thread_wait *wait = thread->wait;
    if (!wait)
        return NULL;
    return wait->owner ? thread_with_lock_id(*wait->owner)
                       : thread_with_handle((uintptr_t)wait->object);
}

static bool leads_into_circle(const game_thread *thread)
{
    for (const game_thread *step = threads.first; step && thread; step = step->next)
        thread = order_deadline_us(thread) == NEVER ? order_awaited(thread) : NULL;
    return thread != NULL;
}

static bool waits_for_itself(const game_thread *thread)
{
    const game_thread *awaited = order_awaited(thread);
    for (const game_thread *step = threads.first; step && awaited && awaited != thread;
         step = step->next)
        awaited = order_awaited(awaited);
    return awaited == thread;
}

const game_thread *order_stuck(void)
{
    if (threads.running && threads.running->task && !threads.running->wait)
        return threads.running;
    const game_thread *thread = threads.first;
    while (thread && thread->role != ROLE_LEADER)
        thread = thread->next;
    for (const game_thread *step = threads.first; step && thread; step = step->next) {
        const game_thread *awaited = order_awaited(thread);
        if (!awaited || waits_for_itself(thread))
            break;
        thread = awaited;
    }
    return thread;
}

/* A worker that waits for its next job waits for nobody in particular, and is no help either. */
bool order_is_circular(void)
{
    bool has_circle = false;
    for (const game_thread *thread = threads.first; thread; thread = thread->next) {
        if (thread->role == ROLE_CALLBACK)
            continue;
        if (!thread->wait || order_deadline_us(thread) != NEVER)
            return false;
        if (leads_into_circle(thread))
            has_circle = true;
        else if (thread->role == ROLE_LEADER)
            return false;
    }
    return has_circle;
}
