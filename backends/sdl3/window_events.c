/* Events about a window in SDL3. */
#include "backends/sdl3/window_events.h"

#include "backends/layer/queue.h"
#include "backends/layer/window.h"
#include "backends/layer/window_input.h"

static const Uint32 types[] = {
    [WINDOW_SHOWN] = SDL_EVENT_WINDOW_SHOWN,
    [WINDOW_HIDDEN] = SDL_EVENT_WINDOW_HIDDEN,
    [WINDOW_EXPOSED] = SDL_EVENT_WINDOW_EXPOSED,
    [WINDOW_MOVED] = SDL_EVENT_WINDOW_MOVED,
    [WINDOW_RESIZED] = SDL_EVENT_WINDOW_RESIZED,
    [WINDOW_SIZE_CHANGED] = SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED,
    [WINDOW_MINIMIZED] = SDL_EVENT_WINDOW_MINIMIZED,
    [WINDOW_MAXIMIZED] = SDL_EVENT_WINDOW_MAXIMIZED,
    [WINDOW_RESTORED] = SDL_EVENT_WINDOW_RESTORED,
    [WINDOW_ENTER] = SDL_EVENT_WINDOW_MOUSE_ENTER,
    [WINDOW_LEAVE] = SDL_EVENT_WINDOW_MOUSE_LEAVE,
    [WINDOW_FOCUS_GAINED] = SDL_EVENT_WINDOW_FOCUS_GAINED,
    [WINDOW_FOCUS_LOST] = SDL_EVENT_WINDOW_FOCUS_LOST,
    [WINDOW_CLOSE] = SDL_EVENT_WINDOW_CLOSE_REQUESTED,
};

Uint32 window_event_type(int32_t kind)
{
    return (size_t)kind < SDL_arraysize(types) ? types[kind] : 0;
}

int32_t window_event_kind(Uint32 type)
{
    int32_t kind = WINDOW_CLOSE;
    while (kind > 0 && types[kind] != type)
        kind--;
    return kind;
}

static bool is_between(const SDL_Event *event, Uint32 lowest_type, Uint32 highest_type)
{
    return event->type >= lowest_type && event->type <= highest_type;
}

SDL_WindowID *window_id_in(SDL_Event *event)
{
    if (is_between(event, SDL_EVENT_FINGER_DOWN, SDL_EVENT_FINGER_CANCELED))
        return &event->tfinger.windowID;
    const bool has_it_first = is_between(event, SDL_EVENT_WINDOW_FIRST, SDL_EVENT_WINDOW_LAST) ||
                              is_between(event, SDL_EVENT_KEY_DOWN, SDL_EVENT_TEXT_INPUT) ||
                              is_between(event, SDL_EVENT_MOUSE_MOTION, SDL_EVENT_MOUSE_WHEEL) ||
                              is_between(event, SDL_EVENT_DROP_FILE, SDL_EVENT_DROP_POSITION) ||
                              is_between(event, SDL_EVENT_USER, SDL_EVENT_LAST);
    return has_it_first ? &event->window.windowID : NULL;
}

void window_events_send(const game_window *window, Uint32 type, int32_t first, int32_t second)
{
    SDL_Event event = queue_new_event(type);
    event.window.windowID = window ? window->id : 0;
    event.window.data1 = first;
    event.window.data2 = second;
    queue_deliver(&event);
}

/* SDL3 announces each size that has changed, whoever has changed it. */
void window_events_send_size(game_window *window, bool is_expected)
{
    (void)is_expected;
    const window_size before = window->announced;
    const window_size size = window->announced = window->size;
    if (!extents_are_equal(before.points, size.points))
        window_events_send(window, SDL_EVENT_WINDOW_RESIZED, size.points.width, size.points.height);
    if (!extents_are_equal(before.pixels, size.pixels))
        window_events_send(window, SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED, size.pixels.width,
                           size.pixels.height);
}

void window_events_send_drop(Uint32 type, char *text)
{
    SDL_Event event = queue_new_event(type);
    event.drop.windowID = window_id();
    event.drop.x = layer.own.mouse.point.x;
    event.drop.y = layer.own.mouse.point.y;
    event.drop.data = text ? event_text_keep(text) : NULL;
    queue_deliver(&event);
}

/* ---- Texts ---- */

const char *event_text_keep(char *text)
{
    event_text *kept = text ? malloc(sizeof *kept) : NULL;
    if (!kept) {
        SDL_free(text);
        layer_run_out_of_memory();
        return "";
    }
    *kept = (event_text){layer.own.texts, text};
    layer.own.texts = kept;
    layer.own.text_iteration = rp_iteration(layer.run.system);
    return text;
}

/* A game may use an event's text until it next pumps, and pumps in every call that polls here. */
void event_texts_expire(void)
{
    if (!layer.own.texts)
        return;
    const uint64_t iteration = rp_iteration(layer.run.system);
    if (queue_find(NULL, 1, false, SDL_EVENT_FIRST, SDL_EVENT_LAST) > 0)
        layer.own.text_iteration = iteration;
    else if (iteration > layer.own.text_iteration + 1)
        event_texts_free();
}

void event_texts_free(void)
{
    for (event_text *kept; (kept = layer.own.texts); free(kept)) {
        layer.own.texts = kept->next;
        SDL_free(kept->text);
    }
}
