/* Holds the state, and says whether a call is ours to answer or SDL's. */
#include "backends/layer/layer.h"

#include <assert.h>

sdl_layer layer;

rp_system *layer_system_quietly(void)
{
    const current_run *run = &layer.run;
    const bool is_ours =
        run->is_active &&
        (run->takes_turns ? layer_takes_turn() : pthread_equal(pthread_self(), run->thread));
    return is_ours ? run->system : NULL;
}

rp_system *layer_system(void)
{
    rp_system *system = layer_system_quietly();
    if (system || !layer.run.is_active || SDL_AtomicGet(&layer.run.warned_of_threads))
        return system;
    rp_note_unpinned(layer.run.system, UNPINNED_THREADS);
    layer_warn_once(&layer.run.warned_of_threads,
                    "another thread uses input, time, sound or the screen; what it does is not "
                    "recorded");
    return NULL;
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
    layer_takes_turn();
}

void layer_warn_unpinned(const char *message)
{
    void **named = layer.run.named_as_unpinned;
    for (size_t i = 0; layer_mode_has(RP_MODE_RECORDING) && i < MAX_WARNINGS; i++) {
        if (SDL_AtomicCASPtr(&named[i], NULL, (void *)message))
            rp_warn(layer.run.system, "%s", message);
        if (SDL_AtomicGetPtr(&named[i]) == message)
            return;
    }
}

void layer_warn_once(SDL_atomic_t *warned, const char *message)
{
    if (SDL_AtomicCAS(warned, false, true))
        rp_warn(layer.run.system, "%s", message);
}

void layer_run_out_of_memory(void)
{
    rp_fail(layer.run.system, RP_BAD_FILE, "out of memory");
    SDL_OutOfMemory();
}
