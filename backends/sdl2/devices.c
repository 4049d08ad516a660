/* One function for each kind of SDL2's events. */
#include "backends/sdl2/devices.h"

#include <string.h>

/* ---- The keyboard ---- */

static void from_key(input_devices *self, const SDL_KeyboardEvent *key)
{
    devices_take_key(self, (real_key){key->keysym.scancode, key->keysym.sym, key->keysym.mod,
                                      key->type == SDL_KEYDOWN, key->repeat});
}

static void from_text(const input_devices *self, const SDL_TextInputEvent *text)
{
    char ended[sizeof text->text] = "";
    memcpy(ended, text->text, sizeof ended - 1);
    devices_take_text(self, ended);
}

/* ---- The mouse ---- */

static void from_motion(input_devices *self, const viewport *view,
                        const SDL_MouseMotionEvent *motion)
{
    rp_event event = {RP_EVENT_MOUSE_MOVE, .x = motion->x, .y = motion->y, .dx = motion->xrel,
                      .dy = motion->yrel};
    if (view) {
        event.x = viewport_position(&view->x, motion->x);
        event.y = viewport_position(&view->y, motion->y);
        event.dx = viewport_motion(&view->x, motion->xrel, &self->remainder_x);
        event.dy = viewport_motion(&view->y, motion->yrel, &self->remainder_y);
    }
    if (event.x == self->mouse_x && event.y == self->mouse_y && event.dx == 0 && event.dy == 0)
        return;
    self->mouse_x = event.x;
    self->mouse_y = event.y;
    devices_deliver(self, event);
}

static void from_click(input_devices *self, const viewport *view, const SDL_MouseButtonEvent *click)
{
    const rp_event event = {
        click->type == SDL_MOUSEBUTTONDOWN ? RP_EVENT_MOUSE_DOWN : RP_EVENT_MOUSE_UP,
        .code = click->button,
        .value = click->clicks > 0 ? click->clicks - 1 : 0,
    };
    /* After a resize, a mouse that has not moved is on another pixel of the game. */
    from_motion(self, view, &(SDL_MouseMotionEvent){.x = click->x, .y = click->y});
    devices_deliver(self, event);
}

/* A user's choice of "natural" scrolling is already in x and y, and is kept. */
static void from_wheel(const input_devices *self, const SDL_MouseWheelEvent *wheel)
{
    if (wheel->x != 0 || wheel->y != 0)
        devices_deliver(self, (rp_event){RP_EVENT_WHEEL, .dx = wheel->x, .dy = wheel->y});
}

/* ---- Any event ---- */

static void from_window(const input_devices *self, const SDL_WindowEvent *window)
{
    const bool gained = window->event == SDL_WINDOWEVENT_FOCUS_GAINED;
    if (gained || window->event == SDL_WINDOWEVENT_FOCUS_LOST)
        devices_deliver(self, (rp_event){RP_EVENT_FOCUS, .value = gained});
}

void devices_handle(input_devices *self, const viewport *view, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        from_key(self, &event->key);
        break;
    case SDL_TEXTINPUT:
        from_text(self, &event->text);
        break;
    case SDL_MOUSEMOTION:
        from_motion(self, view, &event->motion);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        from_click(self, view, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        from_wheel(self, &event->wheel);
        break;
    case SDL_WINDOWEVENT:
        from_window(self, &event->window);
        break;
    case SDL_QUIT:
        devices_deliver(self, (rp_event){.type = RP_EVENT_QUIT});
        break;
    default:
        devices_take_controller(self, event);
    }
}
