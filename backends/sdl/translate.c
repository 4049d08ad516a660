/* One function for each kind of SDL event. Our key, button and axis numbers equal SDL's. */
#include "backends/sdl/translate.h"

#include <string.h>

_Static_assert(SDL_TEXTINPUTEVENT_TEXT_SIZE <= RP_TEXT_SIZE,
               "SDL splits text at character boundaries, into pieces that fit one event each");

static const translation nothing = {0};

static translation only(rp_event event)
{
    return (translation){1, {event}};
}

static translation followed_by(translation first, rp_event event)
{
    first.events[first.count++] = event;
    return first;
}

SDL_Keycode translate_us_symbol(SDL_Scancode key)
{
    static const char from_a[] = "abcdefghijklmnopqrstuvwxyz1234567890\r\033\b\t -=[]\\#;'`,./";
    if (key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_SLASH)
        return from_a[key - SDL_SCANCODE_A];
    if (key == SDL_SCANCODE_DELETE)
        return SDLK_DELETE;
    return (SDL_Keycode)SDL_SCANCODE_TO_KEYCODE(key);
}

translation translate_locks(translator *self, uint32_t modifiers)
{
    const int32_t locks = (int32_t)(modifiers & RP_MOD_LOCKS);
    if (locks == self->locks)
        return nothing;
    self->locks = locks;
    return only((rp_event){RP_EVENT_LOCKS, .value = locks});
}

static translation from_key(translator *self, const SDL_KeyboardEvent *key)
{
    rp_event event = {RP_EVENT_KEY_UP, .code = (int32_t)key->keysym.scancode};
    if (key->type == SDL_KEYDOWN)
        event.type = key->repeat ? RP_EVENT_KEY_REPEAT : RP_EVENT_KEY_DOWN;
    if (key->keysym.sym != translate_us_symbol(key->keysym.scancode))
        event.value = key->keysym.sym;
    return followed_by(translate_locks(self, key->keysym.mod), event);
}

static translation from_text(const SDL_TextInputEvent *text)
{
    rp_event event = {.type = RP_EVENT_TEXT};
    memcpy(event.text, text->text, strnlen(text->text, sizeof text->text - 1));
    return event.text[0] ? only(event) : nothing;
}

static translation from_motion(translator *self, const viewport *view,
                               const SDL_MouseMotionEvent *motion)
{
    const rp_event event = {
        RP_EVENT_MOUSE_MOVE,
        .x = viewport_position(&view->x, motion->x),
        .y = viewport_position(&view->y, motion->y),
        .dx = viewport_motion(&view->x, motion->xrel, &self->remainder_x),
        .dy = viewport_motion(&view->y, motion->yrel, &self->remainder_y),
    };
    if (event.x == self->mouse_x && event.y == self->mouse_y && event.dx == 0 && event.dy == 0)
        return nothing;
    self->mouse_x = event.x;
    self->mouse_y = event.y;
    return only(event);
}

static translation from_click(translator *self, const viewport *view,
                              const SDL_MouseButtonEvent *click)
{
    /* After a resize, a mouse that has not moved is on another pixel of the game. */
    const SDL_MouseMotionEvent place = {.x = click->x, .y = click->y};
    const rp_event event = {
        click->type == SDL_MOUSEBUTTONDOWN ? RP_EVENT_MOUSE_DOWN : RP_EVENT_MOUSE_UP,
        .code = click->button,
        .value = click->clicks > 0 ? click->clicks - 1 : 0,
    };
    return followed_by(from_motion(self, view, &place), event);
}

/* A user's choice of "natural" scrolling is already in x and y, and is kept. */
static translation from_wheel(const SDL_MouseWheelEvent *wheel)
{
    if (wheel->x == 0 && wheel->y == 0)
        return nothing;
    return only((rp_event){RP_EVENT_WHEEL, .dx = wheel->x, .dy = wheel->y});
}

static translation from_window(const SDL_WindowEvent *window)
{
    const bool gained = window->event == SDL_WINDOWEVENT_FOCUS_GAINED;
    if (!gained && window->event != SDL_WINDOWEVENT_FOCUS_LOST)
        return nothing;
    return only((rp_event){RP_EVENT_FOCUS, .value = gained});
}

static int32_t pad_number(const translator *self, SDL_JoystickID id)
{
    for (int32_t pad = 0; pad < RP_PAD_COUNT; pad++) {
        if (self->pads[pad].plugged && self->pads[pad].id == id)
            return pad;
    }
    return -1;
}

translation translate_new_pad(translator *self, SDL_JoystickID id)
{
    if (pad_number(self, id) >= 0)
        return nothing;
    for (int32_t pad = 0; pad < RP_PAD_COUNT; pad++) {
        if (!self->pads[pad].plugged) {
            self->pads[pad].plugged = true;
            self->pads[pad].id = id;
            return only((rp_event){RP_EVENT_PAD_PLUG, .pad = pad, .value = 1});
        }
    }
    return nothing;
}

static translation from_pad(translator *self, SDL_JoystickID id, rp_event event)
{
    event.pad = pad_number(self, id);
    if (event.pad < 0)
        return nothing;
    if (event.type == RP_EVENT_PAD_PLUG)
        self->pads[event.pad].plugged = false;
    return only(event);
}

translation translate_event(translator *self, const viewport *view, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return from_key(self, &event->key);
    case SDL_TEXTINPUT:
        return from_text(&event->text);
    case SDL_MOUSEMOTION:
        return from_motion(self, view, &event->motion);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return from_click(self, view, &event->button);
    case SDL_MOUSEWHEEL:
        return from_wheel(&event->wheel);
    case SDL_CONTROLLERBUTTONDOWN:
        return from_pad(self, event->cbutton.which,
                        (rp_event){RP_EVENT_PAD_DOWN, .code = event->cbutton.button});
    case SDL_CONTROLLERBUTTONUP:
        return from_pad(self, event->cbutton.which,
                        (rp_event){RP_EVENT_PAD_UP, .code = event->cbutton.button});
    case SDL_CONTROLLERAXISMOTION:
        return from_pad(
            self, event->caxis.which,
            (rp_event){RP_EVENT_PAD_AXIS, .code = event->caxis.axis, .value = event->caxis.value});
    case SDL_CONTROLLERDEVICEREMOVED:
        return from_pad(self, event->cdevice.which, (rp_event){RP_EVENT_PAD_PLUG, .value = 0});
    case SDL_WINDOWEVENT:
        return from_window(&event->window);
    case SDL_QUIT:
        return only((rp_event){.type = RP_EVENT_QUIT});
    default:
        return nothing;
    }
}
