/* SDL3's clocks and timers, in nanoseconds, and its random numbers, which start from the clock. */
#include "backends/layer/timers.h"
#include "common/hash.h"

Uint64 our_SDL_GetTicksNS(void)
{
    rp_system *system = layer_system();
    return system ? layer_ticks_us(system) * NS_PER_US : SDL_GetTicksNS();
}

Uint64 our_SDL_GetTicks(void)
{
    return SDL_NS_TO_MS(our_SDL_GetTicksNS());
}

/* The date is that of the start, in whole seconds, plus the clock. */
bool our_SDL_GetCurrentTime(SDL_Time *ticks)
{
    if (!ticks)
        return SDL_InvalidParamError("ticks");
    rp_system *system = layer.run.system;
    const uint64_t start_us = (uint64_t)rp_conditions(system)->date * US_PER_SECOND;
    *ticks = (SDL_Time)((start_us + rp_now_us(system)) * NS_PER_US);
    return true;
}

void our_SDL_DelayNS(Uint64 duration_ns)
{
    rp_delay_us(layer.run.system, whole_us_of(duration_ns));
}

void our_SDL_DelayPrecise(Uint64 duration_ns)
{
    our_SDL_DelayNS(duration_ns);
}

/* ---- Timers ---- */

static uint64_t call_in_ms(const timer_slot *slot)
{
    return ((SDL_TimerCallback)slot->callback)(slot->user, slot->id, (Uint32)slot->interval);
}

static uint64_t call_in_ns(const timer_slot *slot)
{
    return ((SDL_NSTimerCallback)slot->callback)(slot->user, slot->id, slot->interval);
}

SDL_TimerID our_SDL_AddTimer(Uint32 interval_ms, SDL_TimerCallback callback, void *user)
{
    if (!callback)
        return SDL_AddTimer(interval_ms, callback, user); /* which refuses it */
    return timers_lend((timer_slot){.interval = interval_ms,
                                    .unit_ns = SDL_NS_PER_MS,
                                    .call = call_in_ms,
                                    .callback = (any_function *)callback,
                                    .user = user});
}

SDL_TimerID our_SDL_AddTimerNS(Uint64 interval_ns, SDL_NSTimerCallback callback, void *user)
{
    if (!callback)
        return SDL_AddTimerNS(interval_ns, callback, user);
    return timers_lend((timer_slot){.interval = interval_ns,
                                    .unit_ns = 1,
                                    .call = call_in_ns,
                                    .callback = (any_function *)callback,
                                    .user = user});
}

/* ---- Random numbers: SDL takes a seed of 0, and the lack of one, from its own clock ---- */

void our_SDL_srand(Uint64 seed)
{
    const uint64_t master = rp_conditions(layer.run.system)->seed;
    layer.own.seed_count++;
    SDL_srand(seed ? seed : hash_pair(master, layer.own.seed_count) | 1);
}

static void seed_once(void)
{
    if (layer.own.seed_count == 0)
        our_SDL_srand(0);
}

Sint32 our_SDL_rand(Sint32 bound)
{
    seed_once();
    return SDL_rand(bound);
}

float our_SDL_randf(void)
{
    seed_once();
    return SDL_randf();
}

Uint32 our_SDL_rand_bits(void)
{
    seed_once();
    return SDL_rand_bits();
}
