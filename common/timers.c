/* Keeps the timers, and says which one is due. */
#include "common/timers.h"

#include "common/hash.h"
#include "common/state.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SAVED_TIMERS = 65536 };

rp_timer *timers_add(timer_set *timers, const uint64_t *now_us, const char *name,
                     rp_timer_function *function, void *user)
{
    const size_t name_size = strlen(name) + 1;
    rp_timer *timer = malloc(sizeof *timer + name_size);
    if (!timer)
        return NULL;

    rp_timer **place = &timers->first;
    while (*place && strcmp((*place)->name, name) <= 0)
        place = &(*place)->next;
    *timer = (rp_timer){*place, now_us, function, .user = user};
    memcpy(timer->name, name, name_size);
    *place = timer;
    return timer;
}

void rp_timer_set(rp_timer *timer, uint64_t period_us)
{
    if (!timer)
        return;
    if (timer->period_us == 0) {
        timer->started_us = *timer->now_us;
        timer->postponed_us = 0;
    }
    timer->period_us = period_us;
    timer->due_us = *timer->now_us + period_us;
}

rp_timer *timers_next_due(const timer_set *timers, uint64_t limit_us)
{
    rp_timer *earliest = NULL;
    for (rp_timer *timer = timers->first; timer; timer = timer->next) {
        if (timer->period_us > 0 && timer->due_us <= limit_us &&
            (!earliest || timer->due_us < earliest->due_us))
            earliest = timer;
    }
    return earliest;
}

void timer_fire(rp_timer *timer)
{
    timer->due_us += timer->period_us;
    timer->function(timer->user);
}

void timer_skip_missed(rp_timer *timer)
{
    const uint64_t now_us = *timer->now_us;
    if (timer->period_us > 0 && timer->due_us <= now_us)
        timer->due_us = now_us + timer->period_us - (now_us - timer->due_us) % timer->period_us;
}

/* The field is there only where it is set, since the keyframes of release 1 lack it. */
static void visit_overload(timer_set *timers, rp_state *state)
{
    static const char name[] = "overloaded";
    if (rp_state_loading(state))
        timers->overloaded = fields_find(&state->table, name) != NULL;
    if (timers->overloaded)
        rp_state_bool(state, name, &timers->overloaded);
}

/* False where a keyframe holds another timer in this one's place. */
static bool visit_timer(rp_timer *timer, rp_state *state)
{
    const uint64_t own_hash = hash_text(timer->name);
    uint64_t name_hash = own_hash;
    rp_state_u64(state, "name_hash", &name_hash);
    rp_state_u64(state, "period_us", &timer->period_us);
    rp_state_u64(state, "due_us", &timer->due_us);
    if (timer->period_us > 0 && timer->due_us <= *timer->now_us)
        rp_state_fail(state, "a timer is overdue");
    return name_hash == own_hash;
}

void timers_visit(timer_set *timers, rp_state *state)
{
    size_t count = 0;
    for (const rp_timer *timer = timers->first; timer; timer = timer->next)
        count++;

    /* A timer's function cannot be saved, so the game must have added the very same timers. */
    bool same = rp_state_begin_list(state, "timers", count, MAX_SAVED_TIMERS) == count;
    for (rp_timer *timer = timers->first; timer && same; timer = timer->next)
        same = visit_timer(timer, state);
    if (!same)
        rp_state_fail(state, "the game has other timers now");
    rp_state_end(state);
    visit_overload(timers, state);
}

void timers_clear(timer_set *timers)
{
    while (timers->first) {
        rp_timer *timer = timers->first;
        timers->first = timer->next;
        free(timer);
    }
}
