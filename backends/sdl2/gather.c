/* Sorts SDL's events into input, which is recorded, and the program's own, which are not. */
#include "backends/sdl2/gather.h"

#include "backends/sdl/devices.h"
#include "backends/sdl2/queue.h"
#include "backends/sdl2/window.h"
#include "backends/sdl2/window_events.h"

static input_devices devices;

static void push_input(void *system, const rp_event *event)
{
    rp_push(system, event);
}

void live_gather(void *user, rp_system *system)
{
    (void)user;
    if (!SDL_WasInit(SDL_INIT_EVENTS))
        return;
    devices.deliver = push_input;
    devices.user = system;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        const viewport view = window_viewport();
        devices_handle(&devices, &view, &event);
        if (event.type == SDL_WINDOWEVENT)
            window_event_record(system, &event.window);
        else if (event.type >= SDL_USEREVENT)
            queue_add(&event);
    }
    devices_settle(&devices);
}

void live_forget(void)
{
    devices = (input_devices){0};
}
