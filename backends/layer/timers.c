/* Lends the system's timers to the game's callbacks. */
#include "backends/layer/timers.h"

#include "backends/layer/layer.h"
#include "common/units.h"

/* IDs count down from the top, where those of SDL's own timers never get. */
enum { FIRST_ID = SDL_MAX_SINT32, NAME_SIZE = 16 };

static void set_interval(timer_slot *used, Uint32 interval_ms)
{
    used->interval_ms = interval_ms;
    if (interval_ms == 0)
        used->id = 0;
    rp_timer_set(used->timer, interval_ms * US_PER_MS);
}

static void fire(void *user)
{
    timer_slot *used = user;
    const SDL_TimerID id = used->id;
    layer_enter_game();
    const Uint32 interval_ms = used->callback(used->interval_ms, used->user);
    layer_leave_game();
    if (used->id == id && interval_ms != used->interval_ms)
        set_interval(used, interval_ms);
}

static timer_slot *find(SDL_TimerID id)
{
    for (size_t i = 0; i < MAX_TIMERS; i++) {
        if (layer.timers.slots[i].id == id)
            return &layer.timers.slots[i];
    }
    return NULL;
}

SDL_TimerID our_SDL_AddTimer(Uint32 interval_ms, SDL_TimerCallback callback, void *user)
{
    timer_slot *unused = find(0);
    if (unused && !unused->timer) {
        char name[NAME_SIZE];
        SDL_snprintf(name, sizeof name, "sdl-%d", (int)(unused - layer.timers.slots));
        unused->timer = rp_timer_add(layer.run.system, name, fire, unused);
    }
    if (!unused || !unused->timer) {
        SDL_SetError("There are more than %d timers", MAX_TIMERS);
        return 0;
    }
    *unused = (timer_slot){unused->timer, FIRST_ID - layer.timers.added++, .callback = callback,
                           .user = user};
    set_interval(unused, SDL_max(interval_ms, 1));
    return unused->id;
}

SDL_bool our_SDL_RemoveTimer(SDL_TimerID id)
{
    timer_slot *used = id && layer_system() ? find(id) : NULL;
    if (!used)
        return SDL_RemoveTimer(id);
    set_interval(used, 0);
    return SDL_TRUE;
}

void timers_stop(void)
{
    for (size_t i = 0; i < MAX_TIMERS; i++) {
        if (layer.timers.slots[i].id)
            set_interval(&layer.timers.slots[i], 0);
    }
}
