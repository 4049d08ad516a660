/* Keeps the game's filters away from SDL's own queue, where they would see live input in a playback
 * and hide it from a recording. */
#include "backends/sdl2/filters.h"

#include "backends/sdl2/queue.h"
#include "backends/sdl2/run.h"

enum { MAX_WATCHERS = 32, FIRST_INPUT = SDL_KEYDOWN, LAST_INPUT = SDL_CONTROLLERDEVICEREMAPPED };

typedef struct listener {
    SDL_EventFilter function; /* or NULL */
    void *user;
} listener;

static struct {
    listener filter;
    listener watchers[MAX_WATCHERS];
    bool ignored[LAST_INPUT + 1];
} filters;

static bool accepts(listener asked, SDL_Event *event)
{
    if (!asked.function)
        return true;
    run_enter_game();
    const bool accepted = asked.function(asked.user, event);
    run_leave_game();
    return accepted;
}

int filters_push(SDL_Event *event)
{
    if (!accepts(filters.filter, event))
        return 0;
    for (size_t i = 0; i < MAX_WATCHERS; i++)
        accepts(filters.watchers[i], event);
    return queue_add(event) ? 1 : SDL_OutOfMemory();
}

int filters_push_input(SDL_Event *event)
{
    return rp_SDL_EventState(event->type, SDL_QUERY) == SDL_ENABLE ? filters_push(event) : 0;
}

void filters_forget(void)
{
    SDL_zero(filters);
}

void rp_SDL_SetEventFilter(SDL_EventFilter filter, void *user)
{
    if (!run_is_hooked()) {
        SDL_SetEventFilter(filter, user);
        return;
    }
    filters.filter = (listener){filter, user};
    rp_SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
}

SDL_bool rp_SDL_GetEventFilter(SDL_EventFilter *filter, void **user)
{
    if (!run_is_hooked())
        return SDL_GetEventFilter(filter, user);
    if (filter)
        *filter = filters.filter.function;
    if (user)
        *user = filters.filter.user;
    return filters.filter.function != NULL;
}

static bool replace_watcher(listener old, listener replacement)
{
    for (size_t i = 0; i < MAX_WATCHERS; i++) {
        if (filters.watchers[i].function == old.function && filters.watchers[i].user == old.user) {
            filters.watchers[i] = replacement;
            return true;
        }
    }
    return false;
}

void rp_SDL_AddEventWatch(SDL_EventFilter watcher, void *user)
{
    if (!run_is_hooked())
        SDL_AddEventWatch(watcher, user);
    else if (!replace_watcher((listener){0}, (listener){watcher, user}))
        rp_fail(rp_sdl_system(), RP_BAD_FILE, "the game has more than %d event watchers",
                MAX_WATCHERS);
}

void rp_SDL_DelEventWatch(SDL_EventFilter watcher, void *user)
{
    if (run_is_hooked())
        replace_watcher((listener){watcher, user}, (listener){0});
    else
        SDL_DelEventWatch(watcher, user);
}

/* Each event leaves at the front, and comes back at the end if it may stay. */
void rp_SDL_FilterEvents(SDL_EventFilter filter, void *user)
{
    if (!run_is_hooked()) {
        SDL_FilterEvents(filter, user);
        return;
    }
    SDL_Event event;
    for (int left = queue_find(NULL, SDL_MAX_SINT32, false, SDL_FIRSTEVENT, SDL_LASTEVENT);
         left > 0 && queue_find(&event, 1, true, SDL_FIRSTEVENT, SDL_LASTEVENT); left--) {
        if (accepts((listener){filter, user}, &event))
            queue_add(&event);
    }
}

/* Polled state is made from events, so SDL must go on sending those. Text has no such state. */
static bool feeds_polled_state(Uint32 type)
{
    return type >= FIRST_INPUT && type <= LAST_INPUT && type != SDL_TEXTINPUT &&
           type != SDL_TEXTEDITING;
}

Uint8 rp_SDL_EventState(Uint32 type, int state)
{
    if (run_is_hooked() && state == SDL_IGNORE)
        rp_SDL_FlushEvent(type);
    if (!run_is_hooked() || !feeds_polled_state(type))
        return SDL_EventState(type, state);
    const bool was_enabled = !filters.ignored[type];
    if (state != SDL_QUERY)
        filters.ignored[type] = state == SDL_IGNORE;
    return was_enabled;
}

static int set_states(Uint32 lowest_type, Uint32 highest_type, int state)
{
    bool enabled = false;
    for (Uint32 type = lowest_type; type <= highest_type; type++)
        enabled |= rp_SDL_EventState(type, state);
    return state == SDL_QUERY ? enabled : state;
}

int rp_SDL_JoystickEventState(int state)
{
    return run_is_hooked() ? set_states(SDL_JOYAXISMOTION, SDL_JOYDEVICEREMOVED, state)
                           : SDL_JoystickEventState(state);
}

int rp_SDL_GameControllerEventState(int state)
{
    return run_is_hooked() ? set_states(SDL_CONTROLLERAXISMOTION, LAST_INPUT, state)
                           : SDL_GameControllerEventState(state);
}
