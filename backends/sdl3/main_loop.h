/* The loop behind SDL's main callbacks. SDL's own would pump, wait and read the clock by calls that
 * nothing can intercept. This one is a part of the game, and makes the calls that a game would. */
#ifndef BACKENDS_SDL3_MAIN_LOOP_H
#define BACKENDS_SDL3_MAIN_LOOP_H

#include <SDL3/SDL.h>

typedef struct main_loop_calls {
    bool (*init_subsystem)(SDL_InitFlags flags);
    void (*quit)(void);
    const char *(*get_hint)(const char *name);
    void (*pump_events)(void);
    bool (*wait_event)(SDL_Event *event);
    int (*peep_events)(SDL_Event *events, int count, SDL_EventAction action, Uint32 lowest_type,
                       Uint32 highest_type);
    Uint64 (*get_ticks_ns)(void);
    void (*delay_precise)(Uint64 duration_ns);
} main_loop_calls;

typedef struct main_callbacks {
    SDL_AppInit_func init;
    SDL_AppIterate_func iterate;
    SDL_AppEvent_func event;
    SDL_AppQuit_func quit;
} main_callbacks;

/* Returns the program's exit status. It calls SDL only through `sdl`, since the preload has it too.
 */
int main_loop_run(const main_loop_calls *sdl, const main_callbacks *game, int argc, char **argv);

#endif
