/* Events about a window in SDL2. */
#include "backends/layer/window_events.h"

#include "backends/layer/queue.h"
#include "backends/layer/window.h"

static void tell(const game_window *window, SDL_WindowEventID kind)
{
    SDL_Event event;
    SDL_zero(event);
    event.window = (SDL_WindowEvent){SDL_WINDOWEVENT,
                                     our_SDL_GetTicks(),
                                     SDL_GetWindowID(window->handle),
                                     (Uint8)kind,
                                     .data1 = window->size.points.width,
                                     .data2 = window->size.points.height};
    queue_deliver(&event);
}

/* As in SDL, only a size that the game has not named itself counts as a resize. */
void window_events_send_size(game_window *window, bool is_expected)
{
    tell(window, SDL_WINDOWEVENT_SIZE_CHANGED);
    if (!is_expected)
        tell(window, SDL_WINDOWEVENT_RESIZED);
}

/* The game frees the text of an event. */
void window_events_send_drop(Uint32 type, char *text)
{
    SDL_Event event = queue_new_event(type);
    event.drop.file = text;
    event.drop.windowID = window_id();
    queue_deliver(&event);
}
