/* One function for each kind of SDL event. Our key, button and axis numbers equal SDL's. */
#include "backends/sdl/devices.h"

#include <assert.h>
#include <string.h>

_Static_assert(SDL_TEXTINPUTEVENT_TEXT_SIZE <= RP_TEXT_SIZE,
               "SDL splits text at character boundaries, into pieces that fit one event each");

static void deliver(const input_devices *self, rp_event event)
{
    assert(self->deliver || self->system);
    if (self->deliver)
        self->deliver(self->user, &event);
    else
        rp_push(self->system, &event);
}

/* ---- The keyboard ---- */

SDL_Keycode devices_us_symbol(SDL_Scancode key)
{
    static const char from_a[] = "abcdefghijklmnopqrstuvwxyz1234567890\r\033\b\t -=[]\\#;'`,./";
    if (key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_SLASH)
        return from_a[key - SDL_SCANCODE_A];
    if (key == SDL_SCANCODE_DELETE)
        return SDLK_DELETE;
    return (SDL_Keycode)SDL_SCANCODE_TO_KEYCODE(key);
}

static void from_locks(input_devices *self, uint32_t modifiers)
{
    const int32_t locks = (int32_t)(modifiers & RP_MOD_LOCKS);
    if (locks == self->locks)
        return;
    self->locks = locks;
    deliver(self, (rp_event){RP_EVENT_LOCKS, .value = locks});
}

void devices_read_locks(input_devices *self)
{
    from_locks(self, SDL_GetModState());
}

static void from_key(input_devices *self, const SDL_KeyboardEvent *key)
{
    rp_event event = {RP_EVENT_KEY_UP, .code = (int32_t)key->keysym.scancode};
    if (key->type == SDL_KEYDOWN)
        event.type = key->repeat ? RP_EVENT_KEY_REPEAT : RP_EVENT_KEY_DOWN;
    if (key->keysym.sym != devices_us_symbol(key->keysym.scancode))
        event.value = key->keysym.sym;
    from_locks(self, key->keysym.mod);
    deliver(self, event);
}

static void from_text(const input_devices *self, const SDL_TextInputEvent *text)
{
    rp_event event = {.type = RP_EVENT_TEXT};
    memcpy(event.text, text->text, strnlen(text->text, sizeof text->text - 1));
    if (event.text[0])
        deliver(self, event);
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
    deliver(self, event);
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
    deliver(self, event);
}

/* A user's choice of "natural" scrolling is already in x and y, and is kept. */
static void from_wheel(const input_devices *self, const SDL_MouseWheelEvent *wheel)
{
    if (wheel->x != 0 || wheel->y != 0)
        deliver(self, (rp_event){RP_EVENT_WHEEL, .dx = wheel->x, .dy = wheel->y});
}

/* ---- Gamepads: one is kept open for each of our pad numbers ---- */

void devices_open(void)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void devices_close(void)
{
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static int32_t pad_number(const input_devices *self, SDL_JoystickID id)
{
    for (int32_t pad = 0; pad < RP_PAD_COUNT; pad++) {
        if (self->pads[pad].plugged && self->pads[pad].id == id)
            return pad;
    }
    return -1;
}

/* Gives a pad the lowest free number. False where it has one, or where none is free. */
static bool plug_pad(input_devices *self, SDL_JoystickID id)
{
    if (pad_number(self, id) >= 0)
        return false;
    for (int32_t pad = 0; pad < RP_PAD_COUNT; pad++) {
        if (!self->pads[pad].plugged) {
            self->pads[pad].plugged = true;
            self->pads[pad].id = id;
            deliver(self, (rp_event){RP_EVENT_PAD_PLUG, .pad = pad, .value = 1});
            return true;
        }
    }
    return false;
}

/* Looks at every pad, because one that found no free number earlier may find one now. */
static void open_new_pads(input_devices *self)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        SDL_GameController *pad =
            SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : NULL;
        if (pad && !plug_pad(self, SDL_JoystickGetDeviceInstanceID(index)))
            SDL_GameControllerClose(pad); /* SDL counts the opens, so one in use stays open */
    }
}

static void from_pad(input_devices *self, SDL_JoystickID id, rp_event event)
{
    event.pad = pad_number(self, id);
    if (event.pad < 0)
        return;
    if (event.type == RP_EVENT_PAD_PLUG)
        self->pads[event.pad].plugged = false;
    deliver(self, event);
}

static void from_controller(input_devices *self, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_CONTROLLERBUTTONDOWN:
        from_pad(self, event->cbutton.which,
                 (rp_event){RP_EVENT_PAD_DOWN, .code = event->cbutton.button});
        break;
    case SDL_CONTROLLERBUTTONUP:
        from_pad(self, event->cbutton.which,
                 (rp_event){RP_EVENT_PAD_UP, .code = event->cbutton.button});
        break;
    case SDL_CONTROLLERAXISMOTION:
        from_pad(
            self, event->caxis.which,
            (rp_event){RP_EVENT_PAD_AXIS, .code = event->caxis.axis, .value = event->caxis.value});
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        from_pad(self, event->cdevice.which, (rp_event){RP_EVENT_PAD_PLUG, .value = 0});
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        open_new_pads(self);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        open_new_pads(self);
        break;
    }
}

/* ---- Any event ---- */

static void from_window(const input_devices *self, const SDL_WindowEvent *window)
{
    const bool gained = window->event == SDL_WINDOWEVENT_FOCUS_GAINED;
    if (gained || window->event == SDL_WINDOWEVENT_FOCUS_LOST)
        deliver(self, (rp_event){RP_EVENT_FOCUS, .value = gained});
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
        deliver(self, (rp_event){.type = RP_EVENT_QUIT});
        break;
    default:
        from_controller(self, event);
    }
}
