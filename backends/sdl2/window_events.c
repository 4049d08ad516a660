/* Chooses the window events that the game gets to see. */
#include "backends/sdl2/window_events.h"

#include "backends/sdl2/window.h"

static bool is_resize(int32_t kind)
{
    return kind == SDL_WINDOWEVENT_RESIZED || kind == SDL_WINDOWEVENT_SIZE_CHANGED;
}

void window_event_record(rp_system *system, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_EXPOSED || is_resize(event->event))
        window_redraw();
    if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED || event->event == SDL_WINDOWEVENT_FOCUS_LOST)
        return;

    /* A canvas is scaled to the window, and so keeps its size. */
    if (!is_resize(event->event) || !window_uses_canvas())
        rp_push(system, &(rp_event){RP_EVENT_CUSTOM, .code = SDL_WINDOWEVENT, .value = event->event,
                                    .x = event->data1, .y = event->data2});
}

void window_event_restore(rp_system *system, const rp_event *input, SDL_WindowEvent *event)
{
    if (input->type == RP_EVENT_CUSTOM && input->code != SDL_WINDOWEVENT)
        return;
    event->type = SDL_WINDOWEVENT;
    event->windowID = window_id();
    if (input->type == RP_EVENT_FOCUS) {
        event->event = input->value ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST;
        return;
    }
    event->event = (Uint8)input->value;
    event->data1 = input->x;
    event->data2 = input->y;
    if (is_resize(input->value) && !window_uses_canvas())
        window_follow_resize((extent){input->x, input->y}, rp_mode(system) & RP_MODE_REPLAYING);
}
