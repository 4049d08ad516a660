/* Hands out the events, iterates, and keeps the rate that the game's hint asks for. */
#include "backends/sdl3/main_loop.h"

#include <stdlib.h>
#include <string.h>

typedef struct main_loop {
    const main_loop_calls *sdl;
    const main_callbacks *game;
    void *state;
    bool has_waited; /* in the last iteration, or would have if it had not been the first such */
    Uint64 due_ns;   /* of the next iteration, or 0 */
} main_loop;

/* A game that waits for events still gets one iteration at once. */
static SDL_AppResult iterate(main_loop *self, const char *rate)
{
    const bool waits = rate && strcmp(rate, "waitevent") == 0;
    if (waits && self->has_waited)
        self->sdl->wait_event(NULL);
    else
        self->sdl->pump_events();
    self->has_waited = waits;

    SDL_AppResult result = SDL_APP_CONTINUE;
    SDL_Event event;
    while (result == SDL_APP_CONTINUE &&
           self->sdl->peep_events(&event, 1, SDL_GETEVENT, SDL_EVENT_FIRST, SDL_EVENT_LAST) > 0)
        result = self->game->event(self->state, &event);
    return result == SDL_APP_CONTINUE ? self->game->iterate(self->state) : result;
}

/* A game that has fallen behind does not catch up. */
static void keep_rate(main_loop *self, const char *rate)
{
    const double rate_hz = rate ? strtod(rate, NULL) : 0;
    if (!(rate_hz > 0)) {
        self->due_ns = 0;
        return;
    }
    const Uint64 now_ns = self->sdl->get_ticks_ns();
    if (self->due_ns > now_ns)
        self->sdl->delay_precise(self->due_ns - now_ns);
    self->due_ns = SDL_max(self->due_ns, now_ns) +
                   (Uint64)SDL_min(SDL_NS_PER_SECOND / rate_hz, (double)SDL_MAX_SINT64);
}

int main_loop_run(const main_loop_calls *sdl, const main_callbacks *game, int argc, char **argv)
{
    main_loop self = {sdl, .game = game};
    SDL_AppResult result = game->init(&self.state, argc, argv);
    if (result == SDL_APP_CONTINUE && !sdl->init_subsystem(SDL_INIT_EVENTS))
        result = SDL_APP_FAILURE;
    while (result == SDL_APP_CONTINUE) {
        const char *rate = sdl->get_hint(SDL_HINT_MAIN_CALLBACK_RATE);
        keep_rate(&self, rate);
        result = iterate(&self, rate);
    }
    game->quit(self.state, result);
    sdl->quit();
    return result == SDL_APP_FAILURE ? EXIT_FAILURE : EXIT_SUCCESS;
}
