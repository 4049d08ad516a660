/* Takes SDL's events one by one, and then what it sends none for. */
#include "backends/layer/gather.h"

#include "backends/layer/gather_joysticks.h"
#include "backends/layer/real_input.h"
#include "backends/layer/resize.h"
#include "backends/layer/touch.h"
#include "backends/layer/window.h"
#include "backends/layer/window_input.h"

/* Only the size that a window ends up with counts, as that is the one its renderer has. */
static void take_size(gathering *self, game_window *window)
{
    if (!resize_has_come(window))
        return;
    const window_size size = window->real;
    gathering_choose_window(self, SDL_GetWindowID(window->handle));
    if (!extents_are_equal(size.pixels, resize_pixels_at(window, size.points)))
        gathering_push_custom(self, CUSTOM_PIXELS, 0, size.pixels);
    gathering_push_custom(self, CUSTOM_WINDOW_EVENT, WINDOW_SIZE_CHANGED, size.points);
    gathering_push_custom(self, CUSTOM_WINDOW_EVENT, WINDOW_RESIZED, size.points);
}

/* The system releases only what is in its snapshot. */
static void follow_take_over(rp_system *system)
{
    const bool is_replayed = layer_mode_has(RP_MODE_REPLAYING);
    if (layer.input.was_replayed && !is_replayed) {
        gather_joysticks_anew(system);
        touch_lift_all(system);
        layer.input.real_mouse_is_touch = layer.input.mouse_is_touch;
    }
    layer.input.was_replayed = is_replayed;
}

static void gather(rp_system *system)
{
    gathering self = {system, window_for_input(), layer.windows.pointer};
    follow_take_over(system);
    for (SDL_Event event; SDL_PollEvent(&event);)
        real_input_take(&self, &event);
    for (size_t i = 0; i < layer.windows.count; i++)
        take_size(&self, layer.windows.items[i]);
    real_input_finish(&self);
}

void gather_input(void *user, rp_system *system)
{
    (void)user;
    if (!SDL_WasInit(SDL_INIT_EVENTS))
        return;
    layer.devices.system = system;
    (layer.older.gather ? layer.older.gather : gather)(system);
    devices_read_locks(&layer.devices);
}
