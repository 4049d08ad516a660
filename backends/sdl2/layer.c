/* Holds the state, and says whether a call is ours to answer or SDL's. */
#include "backends/sdl2/layer.h"

#include <assert.h>

sdl_layer layer;

rp_system *layer_system_quietly(void)
{
    return layer.run.is_active && SDL_ThreadID() == layer.run.thread ? layer.run.system : NULL;
}

rp_system *layer_system(void)
{
    rp_system *system = layer_system_quietly();
    if (!system && layer.run.is_active)
        layer_warn_once(&layer.run.warned_of_threads,
                        "another thread uses input, time or sound; what it does is not recorded");
    return system;
}

bool layer_has_player(void)
{
    assert(layer.run.system);
    return !(rp_mode(layer.run.system) & (RP_MODE_REPLAYING | RP_MODE_HEADLESS));
}

void layer_enter_game(void)
{
    if (layer.watch_callback)
        layer.watch_callback(true);
}

void layer_leave_game(void)
{
    if (layer.watch_callback)
        layer.watch_callback(false);
}

void layer_warn_once(SDL_atomic_t *warned, const char *message)
{
    if (SDL_AtomicCAS(warned, false, true))
        rp_warn(layer.run.system, "%s", message);
}
