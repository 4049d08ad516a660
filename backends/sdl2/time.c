/* SDL2's clock and timers, in milliseconds. */
#include "backends/layer/timers.h"

Uint32 our_SDL_GetTicks(void)
{
    return (Uint32)our_SDL_GetTicks64();
}

Uint64 our_SDL_GetTicks64(void)
{
    rp_system *system = layer_system();
    return system ? layer_ticks_us(system) / US_PER_MS : SDL_GetTicks64();
}

static uint64_t call_timer(const timer_slot *slot)
{
    return ((SDL_TimerCallback)slot->callback)((Uint32)slot->interval, slot->user);
}

SDL_TimerID our_SDL_AddTimer(Uint32 interval_ms, SDL_TimerCallback callback, void *user)
{
    return timers_lend((timer_slot){.interval = interval_ms,
                                    .unit_ns = US_PER_MS * NS_PER_US,
                                    .call = call_timer,
                                    .callback = (any_function *)callback,
                                    .user = user});
}
