/* Timers on the virtual clock. */
#ifndef COMMON_TIMERS_H
#define COMMON_TIMERS_H

#include <reprise/system.h>

struct rp_timer {
    rp_timer *next;
    const uint64_t *now_us;
    rp_timer_function *function;
    void *user;
    uint64_t period_us; /* 0 while stopped */
    uint64_t due_us;
    uint64_t started_us;  /* when it last began to run */
    int64_t postponed_us; /* since then */
    char name[];
};

/* Sorted by name, so that the order in which timers were added decides nothing. */
typedef struct timer_set {
    rp_timer *first;
    bool overloaded; /* the callbacks, that of the sound included, sleep too much to keep up */
} timer_set;

/* Adds a stopped timer on the clock at `now_us`. NULL where memory runs out. */
rp_timer *timers_add(timer_set *timers, const uint64_t *now_us, const char *name,
                     rp_timer_function *function, void *user);

/* The running timer that is due first, if that is no later than `limit_us`; otherwise NULL. */
rp_timer *timers_next_due(const timer_set *timers, uint64_t limit_us);
void timer_fire(rp_timer *timer);

/* Drops the calls that are due already. The later ones keep their times. */
void timer_skip_missed(rp_timer *timer);

void timers_visit(timer_set *timers, rp_state *state);
void timers_clear(timer_set *timers);

#endif
