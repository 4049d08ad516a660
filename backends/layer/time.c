/* SDL's clocks and its delay, on the virtual clock. */
#include "backends/layer/layer.h"
#include "common/units.h"

Uint64 our_SDL_GetPerformanceCounter(void)
{
    return rp_now_us(layer.run.system);
}

Uint64 our_SDL_GetPerformanceFrequency(void)
{
    return US_PER_SECOND;
}

void our_SDL_Delay(Uint32 duration_ms)
{
    rp_delay_ms(layer.run.system, duration_ms);
}

time_t rp_sdl_time(time_t *result)
{
    rp_system *system = layer_system();
    const time_t date = system ? (time_t)rp_date(system) : time(NULL);
    if (result)
        *result = date;
    return date;
}
