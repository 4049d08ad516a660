/* Sorts SDL's events into input, which is recorded, and the program's own, which are not. */
#include "backends/sdl2/gather.h"

#include "backends/sdl2/layer.h"
#include "backends/sdl2/queue.h"
#include "backends/sdl2/window.h"

/* A window event travels in a recording as RP_EVENT_CUSTOM: the code is SDL_WINDOWEVENT, the value
 * says which one, and x and y are its data. Focus is an event of the system's own. */
static void gather_window_event(rp_system *system, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_EXPOSED || window_is_resize(event->event))
        window_redraw();
    if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED || event->event == SDL_WINDOWEVENT_FOCUS_LOST)
        return;

    /* A canvas is scaled to the window, and so keeps its size. */
    if (!window_is_resize(event->event) || !window_uses_canvas())
        rp_push(system, &(rp_event){RP_EVENT_CUSTOM, .code = SDL_WINDOWEVENT, .value = event->event,
                                    .x = event->data1, .y = event->data2});
}

void gather_input(void *user, rp_system *system)
{
    (void)user;
    if (!SDL_WasInit(SDL_INIT_EVENTS))
        return;
    layer.devices.system = system;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        const viewport view = window_viewport();
        devices_handle(&layer.devices, &view, &event);
        if (event.type == SDL_WINDOWEVENT)
            gather_window_event(system, &event.window);
        else if (event.type >= SDL_USEREVENT)
            queue_add(&event);
    }
    devices_read_locks(&layer.devices);
}
