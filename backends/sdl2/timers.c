/* Lends the system's timers to the game's callbacks. */
#include "backends/sdl2/timers.h"

#include "backends/sdl2/run.h"
#include "common/units.h"

/* IDs count down from the top, where those of SDL's own timers never get. */
enum { MAX_TIMERS = 64, FIRST_ID = SDL_MAX_SINT32, NAME_SIZE = 16 };

typedef struct slot {
    rp_timer *timer;
    SDL_TimerID id; /* 0 while it is free */
    Uint32 interval_ms;
    SDL_TimerCallback callback;
    void *user;
} slot;

static struct {
    slot slots[MAX_TIMERS];
    int added;
} timers;

static void set_interval(slot *used, Uint32 interval_ms)
{
    used->interval_ms = interval_ms;
    if (interval_ms == 0)
        used->id = 0;
    rp_timer_set(used->timer, interval_ms * US_PER_MS);
}

static void fire(void *user)
{
    slot *used = user;
    const SDL_TimerID id = used->id;
    run_enter_game();
    const Uint32 interval_ms = used->callback(used->interval_ms, used->user);
    run_leave_game();
    if (used->id == id && interval_ms != used->interval_ms)
        set_interval(used, interval_ms);
}

static slot *find(SDL_TimerID id)
{
    for (size_t i = 0; i < MAX_TIMERS; i++) {
        if (timers.slots[i].id == id)
            return &timers.slots[i];
    }
    return NULL;
}

SDL_TimerID rp_SDL_AddTimer(Uint32 interval_ms, SDL_TimerCallback callback, void *user)
{
    rp_system *system = hooked_system();
    if (!system)
        return SDL_AddTimer(interval_ms, callback, user);

    slot *unused = find(0);
    if (unused && !unused->timer) {
        char name[NAME_SIZE];
        SDL_snprintf(name, sizeof name, "sdl-%d", (int)(unused - timers.slots));
        unused->timer = rp_timer_add(system, name, fire, unused);
    }
    if (!unused || !unused->timer) {
        SDL_SetError("There are more than %d timers", MAX_TIMERS);
        return 0;
    }
    *unused = (slot){unused->timer, FIRST_ID - timers.added++, .callback = callback, .user = user};
    set_interval(unused, SDL_max(interval_ms, 1));
    return unused->id;
}

SDL_bool rp_SDL_RemoveTimer(SDL_TimerID id)
{
    slot *used = id && hooked_system() ? find(id) : NULL;
    if (!used)
        return SDL_RemoveTimer(id);
    set_interval(used, 0);
    return SDL_TRUE;
}

void timers_stop(void)
{
    for (size_t i = 0; i < MAX_TIMERS; i++) {
        if (timers.slots[i].id)
            set_interval(&timers.slots[i], 0);
    }
}

void timers_forget(void)
{
    SDL_zero(timers);
}
